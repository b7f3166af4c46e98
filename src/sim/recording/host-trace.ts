import { SPANS } from '../../engine/events/spans.ts';
import type { QuitReason } from '../../engine/host-data.ts';
import type { Role } from '../../engine/host.ts';
import type { Thread } from '../../engine/ports.ts';
import { MAX_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import {
  FLOW,
  newSampleTable,
  ProcessTrace,
  type ConsoleMessage,
  type SampleTable,
} from '../../trace/process.ts';
import type { Table } from '../../trace/table.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import { FRAMES, TICKS, Trace, type Timing } from '../../trace/trace.ts';

const TICK = { start: 'time', end: 'time', serverTick: 'u32', final: 'u8' } as const;
/** The arguments of `PacketTracer.packet`. */
const PACKET = { ...FLOW, newest: 'u32', bytes: 'u32', baseline: 'u32', count: 'u8' } as const;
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
  ticks: 'u32',
  clientTicks: 'u32',
  simulatedTicks: 'u32',
  commandPackets: 'u32',
  flags: 'u16',
  serverSends: 'u8',
  bound: 'u8',
} as const;

/** Its columns are indices into `HOST_STATES` and `STATE_CHANGE_CAUSES`. */
export const HOST_STATE_CHANGES = {
  name: 'hostStates',
  schema: { time: 'time', current: 'u8', next: 'u8', cause: 'u8' },
} as const;

export type PacketTable = Table<typeof PACKET>;
export type FrameTable = Table<typeof FRAME>;

const CLIENT = { en: 'Client', zh: '客户端' };
const SERVER = { en: 'Server', zh: '服务器' };
export const THREAD_NAMES = {
  main: { en: 'Main thread', zh: '主线程' },
  worker: { en: 'Worker thread', zh: '工作线程' },
};
/** Many of the engine's names differ only after one of these. */
const SHARED_PREFIX = /^(_Host_(RunFrame_)?|\w+::|FrameUpdate)/;
const NO_SAMPLES = newSampleTable();

/** The clients beyond the first go by their player's number. */
export function newProcess(role: Role, player = 0): ProcessTrace {
  if (player === 0) return new ProcessTrace(role === 'dedicated' ? SERVER : CLIENT);
  const process = new ProcessTrace({ en: `Player ${player}`, zh: `玩家 ${player}` });
  process.facts.player = player;
  return process;
}

const hostOfProcess = new WeakMap<ProcessTrace, HostTrace>();

/** A process that the engine recorded, with its parts at hand. All the data lies in `process`. */
export class HostTrace {
  readonly process: ProcessTrace;
  readonly role: Role;
  readonly tickInterval: number;
  readonly threads: Readonly<Record<Thread, ThreadTrace>>;
  readonly frames: FrameTable;
  readonly ticks: Table<typeof TICK>;
  readonly hostStates: Table<typeof HOST_STATE_CHANGES.schema>;
  readonly commandPackets: PacketTable;
  /** A server holds those for the first client. Each other client holds those sent to it. */
  readonly snapshots: PacketTable;

  constructor(role: Role, tickInterval: number, process = newProcess(role)) {
    this.process = process;
    this.role = process.facts.role = role;
    this.tickInterval = process.facts.tickInterval = tickInterval;
    // The engine's names come first and in order, so `Span.X` is also the index of its name.
    for (const { name, stage } of SPANS)
      process.intern({ name, stage, short: name.replace(SHARED_PREFIX, '') });
    this.threads = {
      main: process.thread('main', THREAD_NAMES.main),
      worker: process.thread('worker', THREAD_NAMES.worker),
    };
    this.frames = process.open('parts', { name: FRAMES.name, schema: FRAME });
    this.ticks = process.open('parts', { name: TICKS.name, schema: TICK });
    this.hostStates = process.open('parts', HOST_STATE_CHANGES);
    this.commandPackets = process.open('flows', { name: 'Commands', schema: PACKET });
    this.snapshots = process.open('flows', { name: 'Snapshot', schema: PACKET });
    hostOfProcess.set(process, this);
  }

  get messages(): ConsoleMessage[] {
    return this.process.messages;
  }

  /** The number of this client's player. It is 0 for a server too. */
  get player(): number {
    return (this.process.facts.player ?? 0) as number;
  }

  /** The most that a frame is worth. */
  get maxFrameSeconds(): number {
    return (this.process.facts.maxFrameSeconds ?? MAX_FRAME_SECONDS) as number;
  }

  set maxFrameSeconds(seconds: number) {
    this.process.facts.maxFrameSeconds = seconds;
  }

  /** Set if its frames are replayed: the refresh rate of the screen on which they ran, or 0 if it is unknown. */
  get capturedHz(): number | undefined {
    return this.process.facts.capturedHz as number | undefined;
  }

  set capturedHz(hz: number) {
    this.process.facts.capturedHz = hz;
  }

  /** Why this host stopped before the end of the run, if it did. */
  get quit(): QuitReason | null {
    return (this.process.facts.quit ?? null) as QuitReason | null;
  }

  set quit(reason: QuitReason | null) {
    this.process.facts.quit = reason;
  }

  /** Empty if it has not happened. Ask again after the trace has grown. */
  instants(name: string): SampleTable {
    return this.process.instants.get(name) ?? NO_SAMPLES;
  }

  counters(name: string): SampleTable {
    return this.process.counters.get(name) ?? NO_SAMPLES;
  }
}

/** The process as one of the engine's hosts, if it has the engine's frames. */
export function hostOf(process: ProcessTrace): HostTrace | undefined {
  const known = hostOfProcess.get(process);
  if (known || !process.part({ name: FRAMES.name, schema: FRAME })) return known;
  return new HostTrace(process.facts.role as Role, process.facts.tickInterval as number, process);
}

/** None, for a trace that the engine did not record. */
export function hostsOf(trace: Trace): HostTrace[] {
  return trace.processes.flatMap((process) => hostOf(process) ?? []);
}

/** A trace that the engine recorded, in which every process is a host. */
export class EngineTrace extends Trace {
  constructor(hosts: readonly HostTrace[] = [], timing: Timing = 'modelled', plannedEndTime = 0) {
    super(
      hosts.map((host) => host.process),
      timing,
      plannedEndTime,
    );
  }

  /** The reader's own host, then the remote server if there is one, then the other clients. */
  get hosts(): readonly [HostTrace, ...HostTrace[]] {
    return hostsOf(this) as [HostTrace, ...HostTrace[]];
  }

  /** The remote server, or else the one host. */
  get server(): HostTrace {
    const [own, remote = own] = this.hosts;
    return remote;
  }

  /** By player number. */
  get clients(): readonly HostTrace[] {
    return this.hosts.toSpliced(1, 1);
  }
}
