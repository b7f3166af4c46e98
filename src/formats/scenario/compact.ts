import { SCENARIO_VERSION } from '../../sim/scenario/defaults.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Machine, Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';

function without<Fields extends object>(fields: Fields, defaults: object): Partial<Fields> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    name === 'frameTimes'
      ? value !== undefined
      : JSON.stringify(value) !== JSON.stringify(Reflect.get(defaults, name));
  return Object.fromEntries(Object.entries(fields).filter(differs)) as Partial<Fields>;
}

function compactMachine<Fields extends Machine>(
  machine: Fields,
  defaults: Scenario,
): ScenarioInput {
  const costsMs = without(machine.costsMs, defaults.costsMs);
  const rest = without({ ...machine, costsMs: defaults.costsMs }, defaults);
  return Object.keys(costsMs).length > 0 ? { ...rest, costsMs } : rest;
}

/** The scenario without its defaults, and with its version: what a file or a link stores. */
export function compactScenario(scenario: Scenario): ScenarioInput {
  const defaults = parseScenario({});
  const compact = { version: SCENARIO_VERSION, ...compactMachine(scenario, defaults) } as const;
  const { remoteServer, otherClients } = scenario;
  return {
    ...compact,
    ...(remoteServer && { remoteServer: compactMachine(remoteServer, defaults) }),
    ...(otherClients.length > 0 && {
      otherClients: otherClients.map((client) => compactMachine(client, defaults)),
    }),
  };
}

/** The text of a scenario file. */
export function writeScenario(scenario: Scenario): string {
  return `${JSON.stringify(compactScenario(scenario), null, 2)}\n`;
}
