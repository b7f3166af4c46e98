import { firstMeasuredRow, MAX_SAMPLE_SECONDS } from '../../features/network/net-graph-reading.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { snapshotTraffic } from '../../sim/recording/traffic.ts';

/** `net_graph`'s figures over a whole run. The last three are of the first client's snapshots. */
export interface NetSummary {
  /** The mean time that a frame of the server spends computing. */
  svMs: number;
  /** The standard deviation of the gaps between the starts of those frames. */
  varMs: number;
  chokeShare: number;
  lossShare: number;
  bytesPerSecond: number;
}

/** Sums them up as the run goes, so that its frames and packets need not be kept. */
export class RunningNet {
  private readonly trace: EngineTrace;
  private nextFrame = 0;
  private countedUntil = -1;
  private readonly work = { count: 0, seconds: 0 };
  /** Welford's running mean and sum of squared deviations. */
  private readonly gaps = { count: 0, mean: 0, squares: 0 };
  private readonly snapshots = { sent: 0, lost: 0, choked: 0, bytes: 0 };

  constructor(trace: EngineTrace) {
    this.trace = trace;
  }

  update(): void {
    const { work, gaps, snapshots } = this;
    const { server } = this.trace;
    const { time, end, frameTime, serverTick } = server.frames.columns;
    const first = firstMeasuredRow(server);
    for (; this.nextFrame < server.frames.length; this.nextFrame++) {
      const row = this.nextFrame;
      if (row < first || serverTick.at(row) === 0) continue;
      work.count++;
      work.seconds += Math.min(end.at(row) - time.at(row), MAX_SAMPLE_SECONDS);
      if (row === first) continue;
      const gap = Math.min(frameTime.at(row), MAX_SAMPLE_SECONDS);
      const off = gap - gaps.mean;
      gaps.mean += off / ++gaps.count;
      gaps.squares += off * (gap - gaps.mean);
    }

    const until = end.at(server.frames.length - 1);
    if (!(until > this.countedUntil)) return;
    const { sent, lost, choked, bytes } = snapshotTraffic(server, this.countedUntil, until);
    snapshots.sent += sent;
    snapshots.lost += lost;
    snapshots.choked += choked;
    snapshots.bytes += bytes;
    this.countedUntil = until;
  }

  /** Undefined if no server ran, or only inside replayed frames, which say nothing of its work. */
  result(): NetSummary | undefined {
    const { work, gaps } = this;
    const { sent, lost, choked, bytes } = this.snapshots;
    const { timing, hosts } = this.trace;
    if (work.count === 0 || (timing === 'replayed' && hosts.length === 1)) return undefined;
    return {
      svMs: (1e3 * work.seconds) / work.count,
      varMs: 1e3 * Math.sqrt(gaps.squares / (gaps.count || 1)),
      chokeShare: choked / (choked + sent || 1),
      lossShare: lost / (sent || 1),
      bytesPerSecond: bytes / this.trace.endTime,
    };
  }
}
