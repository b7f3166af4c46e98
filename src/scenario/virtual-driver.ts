import { queueCommand } from '../engine/console/execute.ts';
import { Span } from '../engine/events/spans.ts';
import type { Host } from '../engine/host.ts';
import { closeWait, engineFrame, runFrame } from '../engine/outer-frame.ts';
import { applyOutsideEvent } from '../engine/outside-events.ts';
import type { HostTrace } from '../trace/host-trace.ts';
import { squeezeLastFrame } from '../trace/squeeze.ts';
import { CALL_SECONDS, HITCH_SPANS, type HitchStage } from './costs.ts';
import { deliverInput } from './deliver-input.ts';
import type { Cue, Schedule } from './schedule.ts';
import type { VirtualClock } from './virtual-clock.ts';

export interface DriverParts {
  host: Host;
  clock: VirtualClock;
  schedule: Schedule;
  trace: HostTrace;
  oversleepSeconds: number;
  endTime: number;
  /** Replays these frames; without them the limiter decides. */
  frameTimes: readonly number[] | undefined;
}

/** Does one host's waiting, on a virtual clock. */
export class VirtualDriver {
  readonly host: Host;
  readonly clock: VirtualClock;
  readonly schedule: Schedule;
  private readonly parts: DriverParts;

  constructor(parts: DriverParts) {
    this.parts = parts;
    this.host = parts.host;
    this.clock = parts.clock;
    this.schedule = parts.schedule;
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
    this.deliverCues();
    const asked = engineFrame(host);
    const sleep = asked > 0 ? asked + clock.vary(this.parts.oversleepSeconds) : 0;
    const awake = clock.state.time + CALL_SECONDS;
    // Anything that happens to the window counts as the input that ends its wait.
    const latest = host.outer.waitedForInput
      ? Math.min(this.parts.endTime, this.schedule.nextTime)
      : this.parts.endTime;
    clock.state.time = Math.max(awake, Math.min(awake + sleep, latest));
  }

  private replayFrame(frameTimes: readonly number[]): void {
    const { host, clock } = this;
    const start = this.nextTime;
    clock.state.time = clock.state.replayTime = start;
    this.deliverCues();
    runFrame(host, Math.fround(frameTimes[host.outer.frameCount]!));
    const limit = this.nextTime;
    if (clock.state.time <= limit) return;
    squeezeLastFrame(this.parts.trace, start, clock.state.time, limit);
    clock.state.time = limit;
  }

  private deliverCues(): void {
    const due = this.schedule.takeDue(this.clock.now(), this.host.outer.frameCount);
    for (let index = 0; index < due.length; index++) this.deliver(due[index]!);
  }

  private deliver(cue: Cue): void {
    if ('command' in cue) queueCommand(this.host, cue.command);
    else if (!('type' in cue)) deliverInput(this.host, cue);
    else if (cue.type === 'hitch')
      this.hitch(cue.stage ?? (this.host.dedicated ? 'server' : 'render'), cue.ms / 1e3);
    else applyOutsideEvent(this.host, cue);
  }

  private hitch(stage: HitchStage, seconds: number): void {
    // A replay's frame times already hold whatever held its frames up.
    if (this.parts.frameTimes) return;
    this.clock.stall(HITCH_SPANS[stage], seconds);
    if (stage !== 'sleep') return;
    closeWait(this.host);
    this.host.begin(Span.Sleep);
    this.host.end();
  }
}
