import * as v from 'valibot';
import { keysOf } from '../../base/keys.ts';
import { PLATFORMS, ROLES } from '../../engine/host.ts';
import { MAP_HEIGHT, MAP_NAMES, MAP_WIDTH } from '../../game/maps.ts';
import { MOVES } from '../../game/player-input.ts';
import { DEFAULT_COSTS_MS, HITCH_STAGES, type CostName } from './costs.ts';
import { DEFAULTS, DISPLAY_DEFAULTS, MACHINE_DEFAULTS, SCENARIO_VERSION } from './defaults.ts';
import { LIMITS } from './limits.ts';
import { variablesSchema } from './variables-schema.ts';

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.integer());
}

function list<Item extends v.GenericSchema>(
  item: Item,
  maxLength: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

/** An object with no other fields. Its issues carry the known names, for "did you mean". */
function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, Object.keys(entries).join(' '));
}

/** Refuses a list, which the schema library would take for an object with no fields. */
function noList<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(
    v.custom<v.InferInput<Schema>>((input) => !Array.isArray(input)),
    schema,
  );
}

const milliseconds = between(0, LIMITS.frameSeconds * 1e3);

/** Exactly one of `time` and `frame`; `host` matters only with a remote server. */
const when = {
  time: v.optional(between(0, Number.MAX_SAFE_INTEGER)),
  frame: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  host: v.optional(v.picklist(['client', 'server'])),
};

const scriptEntry = fields({
  ...when,
  command: v.pipe(v.string(), v.maxLength(LIMITS.commandLength)),
});

const event = v.variant('type', [
  fields({
    type: v.literal('hitch'),
    ...when,
    ms: milliseconds,
    stage: v.optional(v.picklist(HITCH_STAGES)),
  }),
  fields({ type: v.literal('focus'), ...when, on: v.boolean() }),
  fields({ type: v.literal('video'), ...when, on: v.boolean() }),
  fields({ type: v.literal('console'), ...when, on: v.boolean() }),
  fields({
    type: v.literal('dllState'),
    ...when,
    state: v.picklist(['active', 'paused', 'inactive']),
  }),
  fields({
    type: v.literal('demo'),
    ...when,
    action: v.picklist(['start', 'pause', 'resume', 'end']),
  }),
  fields({ type: v.literal('hostError'), ...when }),
  fields({ type: v.literal('players'), ...when, count: whole(0, LIMITS.clients) }),
  fields({
    type: v.literal('workshopMap'),
    ...when,
    map: v.pipe(v.string(), v.maxLength(LIMITS.commandLength)),
    downloadMs: milliseconds,
  }),
]);

const coordinate = between(-1e6, 1e6);

/** Inputs are keyed by time, so they stay put when the frame rate changes. */
const input = fields({
  time: between(0, Number.MAX_SAFE_INTEGER),
  move: v.optional(v.picklist(keysOf(MOVES))),
  aim: v.optional(noList(fields({ x: coordinate, y: coordinate }))),
  aimAt: v.optional(whole(0, LIMITS.clients + 2 * LIMITS.bots)),
  fire: v.optional(v.boolean()),
  use: v.optional(v.boolean()),
  throw: v.optional(v.boolean()),
  reverseMs: v.optional(between(1, LIMITS.frameSeconds * 1e3)),
  reactionMs: v.optional(v.nullable(milliseconds)),
});

/** These need `framesInFlight`. Each is off when absent, and `images` is `DEFAULT_IMAGES`. */
const pipeline = {
  images: v.optional(whole(LIMITS.images.min, LIMITS.images.max)),
  vrr: v.optional(v.boolean()),
  lowLatency: v.optional(v.boolean()),
  /** As with `fps_max`, 0 is no cap. */
  driverCapFps: v.optional(between(0, 10_000)),
  gpuJitter: v.optional(between(0, 1)),
};
export const PIPELINE_FIELDS = keysOf(pipeline);

const display = fields({
  refreshHz: v.optional(
    between(LIMITS.refreshHz.min, LIMITS.refreshHz.max),
    DISPLAY_DEFAULTS.refreshHz,
  ),
  gpuMs: v.optional(between(0, 1000), DISPLAY_DEFAULTS.gpuMs),
  vsync: v.optional(v.boolean(), DISPLAY_DEFAULTS.vsync),
  framesInFlight: v.optional(whole(LIMITS.framesInFlight.min, LIMITS.framesInFlight.max)),
  ...pipeline,
});

const costEntries = Object.fromEntries(
  Object.entries(DEFAULT_COSTS_MS).map(([name, initial]) => [
    name,
    v.optional(milliseconds, initial),
  ]),
) as Record<CostName, v.OptionalSchema<typeof milliseconds, number>>;

/** What belongs to one machine. */
const machine = {
  platform: v.optional(v.picklist(PLATFORMS), MACHINE_DEFAULTS.platform),
  costsMs: v.optional(noList(fields(costEntries)), {}),
  jitter: v.optional(between(0, 1), MACHINE_DEFAULTS.jitter),
};

/** What belongs to one player. */
const player = {
  cvars: v.optional(variablesSchema, {}),
  script: v.optional(list(noList(scriptEntry), LIMITS.scriptEntries), []),
  events: v.optional(list(noList(event), LIMITS.scriptEntries), []),
  inputs: v.optional(list(noList(input), LIMITS.scriptEntries), []),
  spawn: v.optional(noList(fields({ x: between(0, MAP_WIDTH), y: between(0, MAP_HEIGHT) }))),
};

const otherClient = fields({ ...player, ...machine });

export const scenarioSchema = fields({
  version: v.optional(v.literal(SCENARIO_VERSION), SCENARIO_VERSION),
  title: v.optional(v.pipe(v.string(), v.maxLength(200))),
  role: v.optional(v.picklist(ROLES), DEFAULTS.role),
  tickrate: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), DEFAULTS.tickrate),
  exactTickrate: v.optional(v.boolean(), DEFAULTS.exactTickrate),
  maxFrameSeconds: v.optional(
    between(LIMITS.maxFrameSeconds.min, LIMITS.maxFrameSeconds.max),
    DEFAULTS.maxFrameSeconds,
  ),
  start: v.optional(v.picklist(['ingame', 'menu']), DEFAULTS.start),
  clients: v.optional(whole(0, LIMITS.clients), DEFAULTS.clients),
  duration: v.optional(
    v.pipe(v.number(), v.gtValue(0), v.maxValue(LIMITS.durationSeconds)),
    DEFAULTS.duration,
  ),
  ...player,
  map: v.optional(v.picklist(MAP_NAMES), DEFAULTS.map),
  strafers: v.optional(whole(0, LIMITS.bots), DEFAULTS.strafers),
  bots: v.optional(whole(0, LIMITS.bots), DEFAULTS.bots),
  shotDamage: v.optional(whole(0, 100), DEFAULTS.shotDamage),
  display: v.optional(noList(display)),
  ...machine,
  consoleSplitScreen: v.optional(v.boolean(), DEFAULTS.consoleSplitScreen),
  seed: v.optional(whole(0, 2 ** 32 - 1), DEFAULTS.seed),
  remoteServer: v.optional(noList(fields(machine))),
  otherClients: v.optional(list(noList(otherClient), LIMITS.otherClients), []),
  frameTimes: v.optional(list(between(0, LIMITS.frameSeconds), LIMITS.frames)),
  /** The screen by which spikes in `frameTimes` are judged. The player's `refreshHz` wins over the capture's `fileHz`. */
  capturedOn: v.optional(
    noList(
      fields({
        refreshHz: v.optional(between(LIMITS.refreshHz.min, LIMITS.refreshHz.max)),
        fileHz: v.optional(between(LIMITS.refreshHz.min, LIMITS.refreshHz.max)),
        vrr: v.optional(v.boolean()),
      }),
    ),
  ),
});

/** A scenario as people write it: every field is optional. */
export type ScenarioInput = v.InferInput<typeof scenarioSchema>;
/** A checked scenario, with its defaults filled in. */
export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type ScriptEntry = Scenario['script'][number];
export type ScenarioEvent = Scenario['events'][number];
export type InputEntry = Scenario['inputs'][number];
export type Display = NonNullable<Scenario['display']>;
export type OtherClient = Scenario['otherClients'][number];
export type OtherClientInput = v.InferInput<typeof otherClient>;
export type Machine = NonNullable<Scenario['remoteServer']>;
