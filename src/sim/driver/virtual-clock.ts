import type { Clock, Load, Thread } from '../../engine/ports.ts';
import { nextSigned, type Random } from '../../engine/random.ts';
import { spanCosts, type Costs } from '../scenario/costs.ts';

/** Plain data, so that a checkpoint can copy it. Times are seconds. */
interface VirtualClockState {
  /** The running thread's time. */
  time: number;
  /** The other thread's time. */
  parkedTime: number;
  /** In a replay the engine reads this, whatever the stages cost. */
  replayTime: number | null;
  deadline: number;
  /** Hitches that wait for their span to begin. */
  stalls: { span: number; seconds: number }[];
  random: Random;
}

/** A clock that moves only by what the stages are modelled to cost. */
export class VirtualClock implements Clock {
  state: VirtualClockState;
  private readonly costs: Float64Array;
  private readonly costsMs: Costs;
  private readonly jitter: number;

  constructor(costsMs: Costs, jitter: number, random: Random) {
    this.costs = spanCosts(costsMs);
    this.costsMs = costsMs;
    this.jitter = jitter;
    this.state = {
      time: 0,
      parkedTime: 0,
      replayTime: null,
      deadline: Infinity,
      stalls: [],
      random,
    };
  }

  now(): number {
    return this.state.replayTime ?? this.state.time;
  }

  stamp(): number {
    return this.state.time;
  }

  charge(span: number): void {
    const cost = this.costs[span]!;
    if (cost > 0) this.block(this.vary(cost));
    if (this.state.stalls.length > 0) this.takeStalls(span);
  }

  chargeLoad(load: Load, count: number): void {
    const cost = (this.costsMs[load] / 1e3) * count;
    if (cost > 0) this.block(this.vary(cost));
  }

  block(seconds: number): void {
    const { state } = this;
    state.time = Math.min(state.time + seconds, state.deadline);
  }

  setDeadline(time: number): void {
    this.state.deadline = time;
  }

  switchThread(thread: Thread): void {
    const { state } = this;
    const { time } = state;
    if (thread === 'main') state.time = state.parkedTime;
    state.parkedTime = time;
  }

  joinWorker(): void {
    this.state.time = Math.max(this.state.time, this.state.parkedTime);
  }

  /** `seconds`, give or take the jitter. */
  vary(seconds: number): number {
    return this.jitter > 0 ? seconds * (1 + this.jitter * nextSigned(this.state.random)) : seconds;
  }

  stall(span: number, seconds: number): void {
    const waiting = this.state.stalls.find((stall) => stall.span === span);
    if (waiting) waiting.seconds += seconds;
    else this.state.stalls.push({ span, seconds });
  }

  private takeStalls(span: number): void {
    const index = this.state.stalls.findIndex((stall) => stall.span === span);
    if (index >= 0) this.block(this.state.stalls.splice(index, 1)[0]!.seconds);
  }
}
