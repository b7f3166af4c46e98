import { joinWords, tokenize } from '../../engine/console/tokenize.ts';
import { isServerVariable } from '../../engine/console/variables.ts';
import type { OtherClient, Scenario, ScriptEntry } from './schema.ts';

/** What to change in a scenario to leave only the reader's own host. */
export const ONE_HOST = { remoteServer: undefined, otherClients: [] } satisfies Partial<Scenario>;

/** The scenario as one of its other clients has it: all its own, but for the server's variables. */
export function scenarioOfClient(scenario: Scenario, client: OtherClient): Scenario {
  const shared = Object.entries(scenario.cvars).filter(([name]) => isServerVariable(name));
  return {
    ...scenario,
    ...client,
    cvars: { ...Object.fromEntries(shared), ...client.cvars },
    script: [...sharedScript(scenario.script), ...client.script],
    display: undefined,
    frameTimes: undefined,
  };
}

/** The statements that set a variable of the server, which every client then has. */
export function sharedScript(script: readonly ScriptEntry[]): ScriptEntry[] {
  return script.flatMap(({ host, command, ...when }) => {
    const shared = tokenize(command).filter(
      ([name = '', value]) => isServerVariable(name.toLowerCase()) && value !== undefined,
    );
    if (host === 'client' || shared.length === 0) return [];
    return { ...when, command: shared.map(joinWords).join('; ') };
  });
}
