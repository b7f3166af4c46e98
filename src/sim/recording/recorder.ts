import type { FrameReport } from '../../engine/events/frame-report.ts';
import {
  HOST_STATES,
  STATE_CHANGE_CAUSES,
  type HostStateName,
  type StateChangeCause,
} from '../../engine/host-state/machine.ts';
import type { MessageLevel, Thread, Tracer } from '../../engine/ports.ts';
import type { PacketKind } from '../link.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import type { HostTrace, SampleTable } from './host-trace.ts';
import type { Lane } from '../../trace/lane.ts';

const MAX_STACK = 64;
/** A fault that repeats on every tick must not fill the memory with words. */
const MAX_MESSAGES = 10_000;

/** The tracer that fills a `HostTrace`. A span is written when it ends. */
export class Recorder implements Tracer {
  private readonly trace: HostTrace;
  private readonly starts = new Float64Array(MAX_STACK);
  private readonly spans = new Uint8Array(MAX_STACK);
  private depth = 0;
  private thread: Thread = 'main';
  private lanes: Lane[];
  /** The worker's spans sit on top of the main thread's in the one stack. */
  private threadBase = 0;

  constructor(trace: HostTrace) {
    this.trace = trace;
    this.lanes = trace.lanes.main;
  }

  begin(span: number, time: number): void {
    this.starts[this.depth] = time;
    this.spans[this.depth++] = span;
  }

  end(time: number): void {
    const depth = --this.depth;
    const lane =
      this.lanes[depth - this.threadBase] ?? this.trace.lane(this.thread, depth - this.threadBase);
    const offset = lane.append();
    const page = lane.tail;
    page.start[offset] = this.starts[depth]!;
    page.end[offset] = time;
    page.span[offset] = this.spans[depth]!;
  }

  switchThread(thread: Thread): void {
    this.thread = thread;
    this.lanes = this.trace.lanes[thread];
    this.threadBase = thread === 'worker' ? this.depth : 0;
  }

  instant(id: number, time: number, value: number): void {
    appendSample(this.trace.instants[id]!, time, value);
  }

  counter(id: number, time: number, value: number): void {
    appendSample(this.trace.counters[id]!, time, value);
  }

  tick(start: number, end: number, finalTick: boolean, serverTick: number): void {
    const offset = this.trace.ticks.append();
    const page = this.trace.ticks.tail;
    page.start[offset] = start;
    page.end[offset] = end;
    page.final[offset] = Number(finalTick);
    page.serverTick[offset] = serverTick;
  }

  packet(
    kind: PacketKind,
    time: number,
    transitSeconds: number,
    newest: number,
    count: number,
  ): void {
    const table = kind === 'commands' ? this.trace.commandPackets : this.trace.snapshots;
    const offset = table.append();
    const page = table.tail;
    page.time[offset] = time;
    page.transitSeconds[offset] = transitSeconds;
    page.newest[offset] = newest;
    page.count[offset] = count;
  }

  hostState(
    time: number,
    current: HostStateName,
    next: HostStateName,
    cause: StateChangeCause,
  ): void {
    const offset = this.trace.hostStates.append();
    const page = this.trace.hostStates.tail;
    page.time[offset] = time;
    page.current[offset] = HOST_STATES.indexOf(current);
    page.next[offset] = HOST_STATES.indexOf(next);
    page.cause[offset] = STATE_CHANGE_CAUSES.indexOf(cause);
  }

  message(time: number, level: MessageLevel, text: Localized): void {
    const { messages } = this.trace;
    if (messages.length >= MAX_MESSAGES) messages.splice(0, MAX_MESSAGES / 2);
    messages.push({ time, level, text });
  }

  frame(report: Readonly<FrameReport>): void {
    const offset = this.trace.frames.append();
    const page = this.trace.frames.tail;
    // Field by field: a loop over the names would cost more than the rest of the frame.
    page.time[offset] = report.time;
    page.end[offset] = report.end;
    page.remainder[offset] = report.remainder;
    page.frameTime[offset] = report.frameTime;
    page.minFrameTime[offset] = report.minFrameTime;
    page.filteredTime[offset] = report.filteredTime;
    page.hostFrameTime[offset] = report.hostFrameTime;
    page.nextTick[offset] = report.nextTick;
    page.interpolation[offset] = report.interpolation;
    page.serverTick[offset] = report.serverTick;
    page.states[offset] = report.states;
    page.ticks[offset] = report.ticks;
    page.clientTicks[offset] = report.clientTicks;
    page.simulatedTicks[offset] = report.simulatedTicks;
    page.commandPackets[offset] = report.commandPackets;
    page.flags[offset] = report.flags;
    page.serverSends[offset] = report.serverSends;
    page.bound[offset] = report.bound;
  }
}

function appendSample(table: SampleTable, time: number, value: number): void {
  // The worker may have written a later time; the table stays sorted.
  const previous = table.length > table.first ? table.columns.time.at(table.length - 1) : time;
  const offset = table.append();
  table.tail.time[offset] = Math.max(time, previous);
  table.tail.value[offset] = value;
}
