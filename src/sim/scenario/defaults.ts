import type { Variables } from '../../engine/console/variables.ts';
import { DEFAULT_TICKRATE } from '../../engine/tick-interval.ts';
import { MAP_NAMES } from '../../game/levels.ts';
import { DEFAULT_COSTS_MS } from './costs.ts';
import type { Machine, Scenario, ScenarioInput } from './schema.ts';

export const SCENARIO_VERSION = 1;

export const DEFAULTS = {
  version: SCENARIO_VERSION,
  role: 'listen',
  tickrate: DEFAULT_TICKRATE,
  start: 'ingame',
  clients: 1,
  duration: 10,
  map: MAP_NAMES[0],
  strafers: 0,
  bots: 0,
  consoleSplitScreen: false,
  seed: 1,
} as const;
export const DEFAULT_MACHINE = { platform: 'posix', jitter: 0 } as const;
export const DEFAULT_DISPLAY = { refreshHz: 60, gpuMs: 2, vsync: false } as const;

/** What `parseScenario` makes of a valid scenario. It checks nothing, so it is not for a user's. */
export function withDefaults(input: ScenarioInput): Scenario {
  const { cvars = {}, script = [], events = [], inputs = [], display, remoteServer } = input;
  const variables = Object.entries(given(cvars)).map(([name, value]) => [name, Number(value)]);
  return {
    ...DEFAULTS,
    ...given(input),
    ...machineWithDefaults(input),
    cvars: Object.fromEntries(variables) as Partial<Variables>,
    // Copied, since a run can append to them.
    script: [...script],
    events: [...events],
    inputs: [...inputs],
    display: display && { ...DEFAULT_DISPLAY, ...given(display) },
    remoteServer: remoteServer && machineWithDefaults(remoteServer),
  };
}

function machineWithDefaults(machine: NonNullable<ScenarioInput['remoteServer']>): Machine {
  const { platform = DEFAULT_MACHINE.platform, jitter = DEFAULT_MACHINE.jitter } = machine;
  return { platform, jitter, costsMs: { ...DEFAULT_COSTS_MS, ...given(machine.costsMs ?? {}) } };
}

/** A field that is `undefined` takes its default, like one that is left out. */
function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}
