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

/** A scenario on a real clock. Its hosts take turns on the one thread. */
export class RealtimeRun {
  readonly trace: EngineTrace;
  private readonly timer: Timer;
  private readonly clock: RealClock;
  private readonly endTime: number;
  private readonly own: Sleeper;
  private readonly sleepers: readonly Sleeper[];
  private readonly done = { frames: 0, ticks: 0 };

  constructor(scenario: Scenario, timer: Timer, options: SimulationOptions = {}) {
    checkRealtime(scenario);
    this.timer = timer;
    this.endTime = scenario.duration;
    this.clock = new RealClock(timer, this.endTime);
    const hosts = launchHosts(scenario, options, () => this.clock);
    this.sleepers = hosts.map((host) => ({ ...host, wakeTime: 0 }));
    this.own = this.sleepers[0]!;
    this.trace = new EngineTrace(
      hosts.map(({ trace }) => trace),
      'measured',
      this.endTime,
    );
  }

  /** Returns after the first step past `time`, when a sleep is next. An abort completes the trace. */
  async runUntil(time: number, signal?: AbortSignal): Promise<void> {
    const { own, sleepers, clock, trace } = this;
    if (trace.complete) return;
    clock.start();
    for (;;) {
      const next = sleepers.reduce((first, other) =>
        other.wakeTime < first.wakeTime ? other : first,
      );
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
    for (const { host } of this.sleepers) closeWait(host);
    this.trace.extendTo(this.clock.now(), true);
  }
}

function checkRealtime({
  frameTimes,
  remoteServer,
  events,
  otherClients,
  display,
}: Scenario): void {
  if (frameTimes) throw scenarioError('frameTimes', (m) => m.realtimeReplay);
  if (!remoteServer) return;
  if (display?.framesInFlight)
    throw scenarioError('display.framesInFlight', (m) => m.realtimePipeline);
  [events, ...otherClients.map((client) => client.events)].forEach((list, player) => {
    const hitch = list.findIndex(({ type }) => type === 'hitch');
    const path = player > 0 ? `otherClients[${player - 1}].` : '';
    if (hitch >= 0) throw scenarioError(`${path}events[${hitch}]`, (m) => m.realtimeHitch);
  });
}
