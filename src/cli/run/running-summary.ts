import { extendSummary, summarize, type Summary } from '../../trace/summary.ts';
import type { Timing, Trace } from '../../trace/trace.ts';

/** What `--format json` prints. */
export interface RunSummary extends Summary {
  timing: Timing;
  remoteServer?: Summary;
}

/** Sums a run up as it goes, so that its frames need not be kept. */
export class RunningSummary {
  private readonly trace: Trace;
  private hosts: Summary[];

  constructor(trace: Trace) {
    this.trace = trace;
    this.hosts = trace.hosts.map((host) => summarize(host));
  }

  update(): void {
    this.hosts = this.trace.hosts.map((host, index) => {
      const soFar = this.hosts[index]!;
      return extendSummary(soFar, host, soFar.frames, host.frames.length);
    });
  }

  result(): RunSummary {
    const [own, remoteServer] = this.hosts;
    return { ...own!, timing: this.trace.timing, remoteServer };
  }
}
