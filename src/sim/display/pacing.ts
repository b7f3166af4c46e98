import { FrameFlag } from '../../engine/events/frame-report.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import type { HostTrace } from '../recording/host-trace.ts';
import {
  displayedFrames,
  presentTimes,
  WAIT_CAUSES,
  type DisplayedFrame,
  type WaitCause,
} from './displayed-frames.ts';

/** The seconds between one moment and the next of its kind: the 10th, 50th and 90th percentiles. */
export interface Spacing {
  short: number;
  median: number;
  long: number;
}

/** What became of the frames on their way to the screen. Times are seconds, and means. */
export interface ScreenFigures {
  shown: number;
  dropped: number;
  torn: number;
  /** Refreshes that brought no new frame. */
  repeats: number;
  shownFps: number | null;
  /** From the start of a frame, where it samples input, until it is shown. */
  delay: number;
  /** From one shown frame to the next, how far game time moved more or less than the screen's time. */
  animationError: number | null;
  /** In present, for each frame that was drawn. */
  waits: Record<WaitCause, number>;
}

/** How evenly frames were begun, handed over and seen. A spacing needs two frames. */
export interface Pacing {
  starts: Spacing | null;
  presents: Spacing | null;
  shown: Spacing | null;
  /** Null if nothing was shown, as without a display. */
  screen: ScreenFigures | null;
}

/** Gaps are counted to the nearest 10 µs, so that a long run takes no more room than a short one. */
const STEPS_PER_SECOND = 1e5;

class Gaps {
  count = 0;
  seconds = 0;
  last = NaN;
  private readonly counts = new Map<number, number>();

  add(time: number): void {
    const gap = time - this.last;
    this.last = time;
    if (Number.isNaN(gap)) return;
    const steps = Math.round(gap * STEPS_PER_SECOND);
    this.counts.set(steps, (this.counts.get(steps) ?? 0) + 1);
    this.count++;
    this.seconds += gap;
  }

  spacing(): Spacing | null {
    if (this.count === 0) return null;
    const sorted = [...this.counts].sort(([a], [b]) => a - b);
    const percentile = (percent: number): number => {
      let left = Math.ceil((this.count * percent) / 100);
      return sorted.find(([, count]) => (left -= count) <= 0)![0] / STEPS_PER_SECOND;
    };
    return { short: percentile(10), median: percentile(50), long: percentile(90) };
  }
}

/** Takes a host's frames in order, a stretch at a time, so that the older ones need not be kept. */
export class PacingTally {
  private readonly host: HostTrace;
  private readonly starts = new Gaps();
  private readonly presents = new Gaps();
  private readonly shown = new Gaps();
  private readonly counts = { shown: 0, dropped: 0, torn: 0, repeats: 0 };
  private readonly waits = { driverCap: 0, screen: 0, gpu: 0, lowLatency: 0 };
  private delaySeconds = 0;
  private errorSeconds = 0;
  private gameSecondsSinceShown = 0;
  private lastWorth = 0;

  constructor(host: HostTrace) {
    this.host = host;
  }

  /** The rows `from` to `to - 1`. */
  add(from: number, to: number): void {
    const { time, flags, hostFrameTime } = this.host.frames.columns;
    const presentTimeOf = presentTimes(this.host);
    const displayed = displayedFrames(this.host, from);
    let next = displayed.next().value as DisplayedFrame | undefined;
    for (let row = from; row < to; row++) {
      const flag = flags.at(row);
      const worth = flag & FrameFlag.demoPaused ? 0 : hostFrameTime.at(row);
      // A threaded frame draws the time that the frame before it added.
      this.gameSecondsSinceShown += flag & FrameFlag.threaded ? this.lastWorth : worth;
      this.lastWorth = worth;
      if (!(flag & FrameFlag.rendered)) continue;
      this.starts.add(time.at(row));
      this.presents.add(next?.row === row ? next.present : presentTimeOf(row));
      if (next?.row !== row) continue;
      this.addDisplayed(next);
      next = displayed.next().value as DisplayedFrame | undefined;
    }
  }

  private addDisplayed({ start, screen, torn, repeats, waits }: DisplayedFrame): void {
    const { counts } = this;
    this.waits.driverCap += waits.driverCap;
    this.waits.screen += waits.screen;
    this.waits.gpu += waits.gpu;
    this.waits.lowLatency += waits.lowLatency;
    if (!screen) {
      counts.dropped++;
      return;
    }
    if (counts.shown > 0)
      this.errorSeconds += Math.abs(this.gameSecondsSinceShown - (screen.start - this.shown.last));
    this.gameSecondsSinceShown = 0;
    this.shown.add(screen.start);
    this.delaySeconds += screen.start - start;
    counts.shown++;
    counts.repeats += repeats;
    if (torn) counts.torn++;
  }

  result(): Pacing {
    const { counts, shown } = this;
    const waits = { ...this.waits };
    for (const cause of WAIT_CAUSES) waits[cause] /= counts.shown + counts.dropped;
    const screen = {
      ...counts,
      shownFps: shown.seconds > 0 ? shown.count / shown.seconds : null,
      delay: this.delaySeconds / counts.shown,
      animationError: shown.count > 0 ? this.errorSeconds / shown.count : null,
      waits,
    };
    return {
      starts: this.starts.spacing(),
      presents: this.presents.spacing(),
      shown: shown.spacing(),
      screen: counts.shown > 0 ? screen : null,
    };
  }
}

/** Of the frames that begin in [from, to), in seconds. */
export function* pacing(host: HostTrace, from = -Infinity, to = Infinity): Job<Pacing> {
  const tally = new PacingTally(host);
  yield* inSteps(host.frames.rowFrom(from), host.frames.rowFrom(to), (first, end) =>
    tally.add(first, end),
  );
  return tally.result();
}
