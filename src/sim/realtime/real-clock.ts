import type { Clock } from '../../engine/ports.ts';
import type { Stalls } from '../driver/deliver.ts';

/** A source of real time, in seconds from any origin. */
export interface Timer {
  now(): number;
  /** Waits between frames, and lets the rest of the program run even if `seconds` is 0. */
  sleep(seconds: number): Promise<void>;
  /** Holds the thread up inside a frame. */
  block(seconds: number): void;
}

/** A clock that models nothing but a scenario's hitches, which really stall the thread. */
export class RealClock implements Clock, Stalls {
  private readonly timer: Timer;
  private readonly endTime: number;
  private readonly stalls = new Map<number, number>();
  private origin: number | null = null;
  private deadline = Infinity;

  constructor(timer: Timer, endTime: number) {
    this.timer = timer;
    this.endTime = endTime;
  }

  /** Until then it reads 0, so that launching the hosts is no part of the first frame. */
  start(): void {
    this.origin ??= this.timer.now();
  }

  now(): number {
    return this.origin === null ? 0 : this.timer.now() - this.origin;
  }

  stamp(): number {
    return this.now();
  }

  chargeLoad(): void {}

  charge(span: number): void {
    const seconds = this.stalls.get(span);
    if (seconds === undefined) return;
    this.stalls.delete(span);
    this.block(seconds);
  }

  stall(span: number, seconds: number): void {
    this.stalls.set(span, (this.stalls.get(span) ?? 0) + seconds);
  }

  block(seconds: number): void {
    const allowed = Math.min(this.deadline, this.endTime) - this.now();
    if (allowed > 0) this.timer.block(Math.min(seconds, allowed));
  }

  setDeadline(time: number): void {
    this.deadline = time;
  }

  // The worker's job runs in line.
  switchThread(): void {}
  joinWorker(): void {}
}
