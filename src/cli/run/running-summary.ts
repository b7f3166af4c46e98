import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';
import {
  extendSummary,
  publicSummary,
  summarize,
  type PublicSummary,
  type Summary,
} from '../../sim/recording/summary.ts';
import type { Timing } from '../../trace/trace.ts';
import { RunningNet, type NetSummary } from './running-net.ts';

/** Seconds by which frames began later than the limiter allowed them to. */
interface Jitter {
  median: number;
  p99: number;
  max: number;
}

export interface HostSummary extends PublicSummary {
  /** Only on a real clock. Null if no frame had a limit to be late for. */
  jitter?: Jitter | null;
}

/** What `--format json` prints. */
export interface RunSummary extends HostSummary {
  timing: Timing;
  remoteServer?: HostSummary;
  otherClients?: HostSummary[];
  /** Only for a run with a server. */
  net?: NetSummary;
}

/** Sums a run up as it goes, so that its frames need not be kept. */
export class RunningSummary {
  private readonly timing: Timing;
  private readonly hosts: { trace: HostTrace; summary: Summary; lateness: number[] }[];
  private readonly net: RunningNet;

  constructor(run: EngineTrace) {
    const { hosts, timing } = run;
    this.net = new RunningNet(run);
    this.timing = timing;
    this.hosts = hosts.map((trace) => ({ trace, summary: summarize(trace, 0, 0), lateness: [] }));
  }

  update(): void {
    this.net.update();
    for (const host of this.hosts) {
      const { trace, summary, lateness } = host;
      host.summary = extendSummary(summary, trace, summary.frames, trace.frames.length);
      if (this.timing !== 'measured') continue;
      const { frameTime, minFrameTime } = trace.frames.columns;
      for (let index = summary.frames; index < trace.frames.length; index++) {
        if (minFrameTime.at(index) > 0) lateness.push(frameTime.at(index) - minFrameTime.at(index));
      }
    }
  }

  result(): RunSummary {
    const [own, remoteServer, ...others] = this.hosts.map(({ summary, lateness }) =>
      this.timing === 'measured'
        ? { ...publicSummary(summary), jitter: jitterOf(lateness) }
        : publicSummary(summary),
    );
    const otherClients = others.length > 0 ? others : undefined;
    return { ...own!, timing: this.timing, remoteServer, otherClients, net: this.net.result() };
  }
}

function jitterOf(lateness: number[]): Jitter | null {
  if (lateness.length === 0) return null;
  const sorted = Float64Array.from(lateness).sort();
  const rank = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
  return { median: rank(0.5), p99: rank(0.99), max: rank(1) };
}
