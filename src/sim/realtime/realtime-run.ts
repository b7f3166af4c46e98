import { closeWait, engineFrame } from '../../engine/outer-frame.ts';
import { countWork } from '../simulation.ts';
import { EngineTrace } from '../recording/host-trace.ts';
import { deliverDue, latestWake } from '../driver/deliver.ts';
import { launchHosts, type LaunchedHost, type SimulationOptions } from '../driver/launch-hosts.ts';
import { scenarioError } from '../scenario/messages.ts';
import type { Scenario } from '../scenario/schema.ts';
import { RealClock, type Timer } from './real-clock.ts';

/** An abort is noticed within this time, however long a wait the engine asks for. */
const MAX_SLEEP_SECONDS = 0.1;

type Sleeper = LaunchedHost<RealClock> & { wakeTime: number };

/** A scenario on a real clock. Two hosts take turns on the one thread. */
export class RealtimeRun {
  readonly trace: EngineTrace;
  private readonly timer: Timer;
  private readonly clock: RealClock;
  private readonly endTime: number;
  private readonly own: Sleeper;
  private readonly remote: Sleeper | null;
  private readonly done = { frames: 0, ticks: 0 };

  constructor(scenario: Scenario, timer: Timer, options: SimulationOptions = {}) {
    checkRealtime(scenario);
    this.timer = timer;
    this.endTime = scenario.duration;
    this.clock = new RealClock(timer, this.endTime);
    const [own, remote] = launchHosts(scenario, options, () => this.clock);
    this.own = { ...own, wakeTime: 0 };
    this.remote = remote && { ...remote, wakeTime: 0 };
    this.trace = new EngineTrace(
      remote ? [own.trace, remote.trace] : [own.trace],
      'measured',
      this.endTime,
    );
  }

  /** Returns after the first step past `time`, when a sleep is next. An abort completes the trace. */
  async runUntil(time: number, signal?: AbortSignal): Promise<void> {
    const { own, remote, clock, trace } = this;
    if (trace.complete) return;
    clock.start();
    for (;;) {
      const next = remote && remote.wakeTime < own.wakeTime ? remote : own;
      const wakeTime = Math.min(next.wakeTime, clock.now() + MAX_SLEEP_SECONDS);
      await this.timer.sleep(Math.max(0, wakeTime - clock.now()));
      if (signal?.aborted || clock.now() >= this.endTime) return this.finish();
      if (wakeTime === next.wakeTime) this.step(next);
      if (own.host.outer.quit !== null) return this.finish();
      if (clock.now() >= time) return trace.extendTo(clock.now(), false);
    }
  }

  private step(sleeper: Sleeper): void {
    const { host, schedule, trace, clock } = sleeper;
    deliverDue(host, schedule, clock);
    const asked = engineFrame(host);
    trace.quit = host.outer.quit;
    sleeper.wakeTime =
      trace.quit === null
        ? Math.min(clock.now() + asked, latestWake(host, schedule, this.endTime))
        : Infinity;
    countWork(this.done, this.own.host);
  }

  private finish(): void {
    closeWait(this.own.host);
    if (this.remote) closeWait(this.remote.host);
    this.trace.extendTo(this.clock.now(), true);
  }
}

function checkRealtime({ frameTimes, remoteServer, events, display }: Scenario): void {
  if (frameTimes) throw scenarioError('frameTimes', (m) => m.realtimeReplay);
  if (remoteServer && display?.framesInFlight)
    throw scenarioError('display.framesInFlight', (m) => m.realtimePipeline);
  const hitch = events.findIndex(({ type }) => type === 'hitch');
  if (remoteServer && hitch >= 0) throw scenarioError(`events[${hitch}]`, (m) => m.realtimeHitch);
}
