import type { Host } from '../../engine/host.ts';
import { engineFrame, runFrame } from '../../engine/outer-frame.ts';
import { squeezeLastFrame } from '../recording/squeeze.ts';
import { CALL_SECONDS } from '../scenario/costs.ts';
import { deliverDue, latestWake } from './deliver.ts';
import type { LaunchedHost } from './launch-hosts.ts';
import type { Schedule } from './schedule.ts';
import type { VirtualClock } from './virtual-clock.ts';

interface DriverParts extends LaunchedHost<VirtualClock> {
  endTime: number;
  /** Replays these frames; without them the limiter decides. */
  frameTimes: readonly number[] | undefined;
}

/** Calls one host's outer frame, and moves a virtual clock over the waits that it asks for. */
export class VirtualDriver {
  readonly host: Host;
  readonly clock: VirtualClock;
  readonly schedule: Schedule;
  private readonly parts: DriverParts;
  private readonly oversleepSeconds: number;

  constructor(parts: DriverParts) {
    this.parts = parts;
    this.host = parts.host;
    this.clock = parts.clock;
    this.schedule = parts.schedule;
    this.oversleepSeconds = parts.machine.costsMs.oversleep / 1e3;
    if (parts.frameTimes) this.clock.state.replayTime = 0;
  }

  /** When the next step happens: infinity if there is none. */
  get nextTime(): number {
    const { frameTimes, endTime } = this.parts;
    const { outer } = this.host;
    if (outer.quit !== null) return Infinity;
    if (frameTimes) return this.clock.now() + (frameTimes[outer.frameCount] ?? Infinity);
    return this.clock.state.time < endTime ? this.clock.state.time : Infinity;
  }

  /** One call of the outer frame and the wait that it asks for, or one replayed frame. */
  step(): void {
    const { frameTimes, trace } = this.parts;
    if (frameTimes) this.replayFrame(frameTimes);
    else this.callEngine();
    trace.quit = this.host.outer.quit;
  }

  private callEngine(): void {
    const { host, clock } = this;
    deliverDue(host, this.schedule, clock);
    const asked = engineFrame(host);
    const sleep = asked > 0 ? asked + clock.vary(this.oversleepSeconds) : 0;
    const awake = clock.state.time + CALL_SECONDS;
    const latest = latestWake(host, this.schedule, this.parts.endTime);
    clock.state.time = Math.max(awake, Math.min(awake + sleep, latest));
  }

  private replayFrame(frameTimes: readonly number[]): void {
    const { host, clock } = this;
    const start = this.nextTime;
    clock.state.time = clock.state.replayTime = start;
    // Hitches are skipped, since recorded frame times already include them.
    deliverDue(host, this.schedule, null);
    runFrame(host, Math.fround(frameTimes[host.outer.frameCount]!));
    const limit = this.nextTime;
    if (clock.state.time <= limit) return;
    squeezeLastFrame(this.parts.trace, start, clock.state.time, limit);
    clock.state.time = limit;
  }
}
