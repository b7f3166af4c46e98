import type { FrameReport } from '../../engine/events/frame-report.ts';
import {
  HOST_STATES,
  STATE_CHANGE_CAUSES,
  type HostStateName,
  type StateChangeCause,
} from '../../engine/host-state/machine.ts';
import type { MessageLevel, Thread, Tracer } from '../../engine/ports.ts';
import { PRESENTS, type PresentReport } from '../display/presents.ts';
import type { PacketKind } from '../link.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { HostTrace } from './host-trace.ts';

/** The tracer that fills a `HostTrace`. */
export class Recorder implements Tracer {
  private readonly trace: HostTrace;
  protected thread: ThreadTrace;

  constructor(trace: HostTrace) {
    this.trace = trace;
    this.thread = trace.threads.main;
  }

  begin(span: number, time: number): void {
    this.thread.begin(span, time);
  }

  end(time: number): void {
    this.thread.end(time);
  }

  switchThread(thread: Thread): void {
    this.thread = this.trace.threads[thread];
  }

  instant(name: string, time: number, value: number): void {
    this.trace.process.addSample('instants', name, time, value);
  }

  counter(name: string, time: number, value: number): void {
    this.trace.process.addSample('counters', name, time, value);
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
    bytes: number,
    baseline: number,
  ): void {
    const table = kind === 'commands' ? this.trace.commandPackets : this.trace.snapshots;
    const offset = table.append();
    const page = table.tail;
    page.time[offset] = time;
    page.transitSeconds[offset] = transitSeconds;
    page.newest[offset] = newest;
    page.count[offset] = count;
    page.bytes[offset] = bytes;
    page.baseline[offset] = baseline;
  }

  present(report: PresentReport): void {
    const table = this.trace.process.open('parts', PRESENTS);
    const offset = table.append();
    const page = table.tail;
    page.time[offset] = report.time;
    page.gpuStart[offset] = report.gpuStart;
    page.gpuEnd[offset] = report.gpuEnd;
    page.shown[offset] = report.shown;
    page.driverCapWait[offset] = report.driverCapWait;
    page.screenWait[offset] = report.screenWait;
    page.gpuWait[offset] = report.gpuWait;
    page.lowLatencyWait[offset] = report.lowLatencyWait;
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
    this.trace.process.log({ time, level, text });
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
