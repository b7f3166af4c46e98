import type { FrameReport } from '../../engine/events/frame-report.ts';
import { Span, SPANS } from '../../engine/events/spans.ts';
import type { Thread } from '../../engine/ports.ts';
import type { HostTrace } from './host-trace.ts';
import { Recorder } from './recorder.ts';

export interface FrameCalls {
  calls: string[];
  workerCalls: string[];
}

/**
 * A recorder that also lists each frame's spans in the order they began. Times alone cannot give
 * that order: with a cost of zero, many spans begin at the same moment.
 */
export class CallRecorder extends Recorder {
  private readonly onFrame: (calls: FrameCalls) => void;
  private current: FrameCalls = { calls: [], workerCalls: [] };
  private onWorker = false;

  constructor(trace: HostTrace, onFrame: (calls: FrameCalls) => void) {
    super(trace);
    this.onFrame = onFrame;
  }

  override begin(span: number, time: number): void {
    super.begin(span, time);
    if (span === Span.Frame) this.current = { calls: [], workerCalls: [] };
    (this.onWorker ? this.current.workerCalls : this.current.calls).push(SPANS[span]!.name);
  }

  override switchThread(thread: Thread): void {
    super.switchThread(thread);
    this.onWorker = thread === 'worker';
  }

  override frame(report: Readonly<FrameReport>): void {
    super.frame(report);
    this.onFrame(this.current);
    this.current = { calls: [], workerCalls: [] };
  }
}
