import { COUNTER_NAMES, INSTANT_NAMES } from '../../engine/events/signals.ts';
import type { QuitReason } from '../../engine/host-data.ts';
import type { Role } from '../../engine/host.ts';
import type { MessageLevel, Thread } from '../../engine/ports.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { Lane } from '../../trace/lane.ts';
import type { Peaks } from '../../trace/peaks.ts';
import { Table, type Schema } from '../../trace/table.ts';

const SAMPLE = { time: 'time', value: 'f64' } as const;
const TICK = { start: 'time', end: 'time', serverTick: 'u32', final: 'u8' } as const;
const PACKET = { time: 'time', transitSeconds: 'f32', newest: 'u32', count: 'u8' } as const;
/** Indices into `HOST_STATES` and `STATE_CHANGE_CAUSES`. */
const HOST_STATE = { time: 'time', current: 'u8', next: 'u8', cause: 'u8' } as const;
/** The fields of `FrameReport`. */
const FRAME = {
  time: 'time',
  end: 'time',
  remainder: 'f64',
  frameTime: 'f32',
  minFrameTime: 'f32',
  filteredTime: 'f32',
  hostFrameTime: 'f32',
  nextTick: 'f32',
  interpolation: 'f32',
  serverTick: 'u32',
  states: 'u32',
  ticks: 'u16',
  clientTicks: 'u16',
  simulatedTicks: 'u16',
  commandPackets: 'u16',
  flags: 'u16',
  serverSends: 'u8',
  bound: 'u8',
} as const;

export type SampleTable = Table<typeof SAMPLE>;
export type PacketTable = Table<typeof PACKET>;
export type FrameTable = Table<typeof FRAME>;

export interface ConsoleMessage {
  time: number;
  level: MessageLevel;
  text: Localized;
}

/** Everything that one host did. */
export class HostTrace {
  readonly role: Role;
  readonly tickInterval: number;
  readonly frames: FrameTable = new Table(FRAME);
  readonly ticks = new Table(TICK);
  readonly hostStates = new Table(HOST_STATE);
  readonly commandPackets: PacketTable = new Table(PACKET);
  readonly snapshots: PacketTable = new Table(PACKET);
  /** Indexed by `Instant` and `Counter` id. */
  readonly instants: readonly SampleTable[] = INSTANT_NAMES.map(() => new Table(SAMPLE));
  readonly counters: readonly SampleTable[] = COUNTER_NAMES.map(() => new Table(SAMPLE));
  /** Indexed by depth. */
  readonly lanes: Readonly<Record<Thread, Lane[]>> = { main: [], worker: [] };
  /** Summaries for drawing, made on first use by `host-peaks.ts`. */
  readonly peaks = new Map<string | object, Peaks>();
  messages: ConsoleMessage[] = [];
  /** Why this host stopped before the end of the run, if it did. */
  quit: QuitReason | null = null;

  constructor(role: Role, tickInterval: number) {
    this.role = role;
    this.tickInterval = tickInterval;
  }

  get spanCount(): number {
    return [...this.lanes.main, ...this.lanes.worker].reduce((sum, lane) => sum + lane.length, 0);
  }

  /** The lane at a depth, made if this is its first use. */
  lane(thread: Thread, depth: number): Lane {
    const lanes = this.lanes[thread];
    while (lanes.length <= depth) lanes.push(new Lane());
    return lanes[depth]!;
  }

  /** Two traces with the same number of lanes list their tables in the same order. */
  tables(): Table<Schema>[] {
    const { frames, ticks, hostStates, commandPackets, snapshots, instants, counters, lanes } =
      this;
    return [
      frames,
      ticks,
      hostStates,
      commandPackets,
      snapshots,
      ...instants,
      ...counters,
      ...lanes.main,
      ...lanes.worker,
    ] as unknown as Table<Schema>[];
  }
}
