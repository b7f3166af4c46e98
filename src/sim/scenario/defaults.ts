import { MAX_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { DEFAULT_TICKRATE } from '../../engine/tick-interval.ts';
import { MAP_NAMES } from '../../game/maps.ts';
import { DEFAULT_COSTS_MS } from './costs.ts';
import type { Machine, OtherClient, OtherClientInput, Scenario, ScenarioInput } from './schema.ts';

export const SCENARIO_VERSION = 1;

export const DEFAULTS = {
  version: SCENARIO_VERSION,
  role: 'listen',
  tickrate: DEFAULT_TICKRATE,
  exactTickrate: false,
  maxFrameSeconds: MAX_FRAME_SECONDS,
  start: 'ingame',
  clients: 1,
  duration: 10,
  map: MAP_NAMES[0],
  strafers: 0,
  bots: 0,
  shotDamage: 20,
  consoleSplitScreen: false,
  seed: 1,
} as const;

export const MACHINE_DEFAULTS = { platform: 'posix', jitter: 0 } as const;
export const DISPLAY_DEFAULTS = { refreshHz: 60, gpuMs: 2, vsync: false } as const;
/** Not filled in, since a display without frames in flight has no swap chain. */
export const DEFAULT_IMAGES = 3;

/**
 * Fills in a scenario that is written in our own source, so that a chapter need not load the
 * schema and its messages. It checks nothing: what a user wrote goes to `parseScenario`.
 */
export function withDefaults(input: ScenarioInput): Scenario {
  const { display, remoteServer, otherClients = [] } = input;
  return {
    ...DEFAULTS,
    ...given(input),
    ...clientWithDefaults(input),
    display: display && { ...DISPLAY_DEFAULTS, ...given(display) },
    remoteServer: remoteServer && machineOf(remoteServer),
    otherClients: otherClients.map(clientWithDefaults),
  };
}

function clientWithDefaults(input: OtherClientInput): OtherClient {
  const { cvars, script = [], events = [], inputs = [], spawn } = input;
  const numbers = Object.entries(given(cvars)).map(([name, value]) => [name, Number(value)]);
  return {
    ...machineOf(input),
    cvars: Object.fromEntries(numbers) as Scenario['cvars'],
    // Copies, since live play appends to them.
    script: [...script],
    events: [...events],
    inputs: [...inputs],
    spawn,
  };
}

function machineOf({ platform, jitter, costsMs }: ScenarioInput): Machine {
  return {
    ...MACHINE_DEFAULTS,
    ...given({ platform, jitter }),
    costsMs: { ...DEFAULT_COSTS_MS, ...given(costsMs) },
  };
}

/** Without the fields that are `undefined`, which a spread would put in place of a default. */
function given<Fields extends object>(fields: Fields | undefined): Partial<Fields> {
  const entries = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
