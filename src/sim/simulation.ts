import type { Host } from '../engine/host.ts';
import { closeWait } from '../engine/outer-frame.ts';
import { createRandom } from '../engine/random.ts';
import type { GameState } from '../game/game.ts';
import { localize } from '../i18n/catalogue.ts';
import { InputError } from '../i18n/input-error.ts';
import { simMessages } from './messages.ts';
import { LIMITS } from './scenario/limits.ts';
import { EngineTrace } from './recording/host-trace.ts';
import { launchHosts, type SimulationOptions } from './driver/launch-hosts.ts';
import { entriesFor } from './driver/schedule.ts';
import type { Link } from './link.ts';
import type { InputEntry, Scenario, ScenarioEvent, ScriptEntry } from './scenario/schema.ts';
import { VirtualClock } from './driver/virtual-clock.ts';
import { VirtualDriver } from './driver/virtual-driver.ts';

/** A scenario being run. It advances in slices, and the result does not depend on their size. */
export class Simulation {
  readonly scenario: Scenario;
  readonly trace: EngineTrace;
  /** The reader's own host, then the remote server if there is one. */
  readonly drivers: readonly [VirtualDriver] | readonly [VirtualDriver, VirtualDriver];
  /** For each driver, the built-in game's state. Empty with a game of your own. */
  readonly gameStates: GameState[];
  readonly links: readonly Link[];
  /** How far the run has come: the own host's frames and ticks, and when the last step began. */
  progress = { frames: 0, ticks: 0, stepTime: -1 };

  constructor(scenario: Scenario, options: SimulationOptions = {}) {
    const { seed, frameTimes } = scenario;
    const endTime = plannedSeconds(scenario);
    const [own, remote] = launchHosts(
      scenario,
      options,
      ({ costsMs, jitter }, side) =>
        new VirtualClock(costsMs, jitter, createRandom(seed, side === 'server' ? 4 : 3)),
    );
    const ownDriver = new VirtualDriver({ ...own, endTime, frameTimes });
    this.scenario = scenario;
    this.links = own.links;
    this.gameStates = [own, remote].flatMap((launched) => launched?.gameState ?? []);
    this.drivers = remote
      ? [ownDriver, new VirtualDriver({ ...remote, endTime, frameTimes: undefined })]
      : [ownDriver];
    this.trace = new EngineTrace(
      remote ? [own.trace, remote.trace] : [own.trace],
      frameTimes ? 'replayed' : 'modelled',
      endTime,
    );
  }

  get finished(): boolean {
    return this.trace.complete;
  }

  /** Runs every step that begins before `time`, but no more than `maxSteps` of them. */
  runUntil(time: number, maxSteps = Infinity): void {
    if (this.finished) return;
    const [own, remote] = this.drivers;
    for (let steps = 0; ; steps++) {
      const ownTime = own.nextTime;
      if (ownTime === Infinity) return this.finish();
      // The host that is behind goes first, so that no packet is read before it was sent.
      const driver = remote && remote.nextTime < ownTime ? remote : own;
      const stepTime = driver === own ? ownTime : driver.nextTime;
      if (stepTime >= time || steps >= maxSteps)
        return this.trace.extendTo(Math.max(this.trace.endTime, Math.min(stepTime, time)), false);
      this.progress.stepTime = stepTime;
      driver.step();
      countWork(this.progress, own.host);
    }
  }

  /**
   * Adds a command, an event or an input to the run and to `scenario`, which then replays it exactly.
   * It happens at its `time`, or as soon as it still can. Returns that time.
   */
  append(entry: ScriptEntry | ScenarioEvent | Partial<InputEntry>): number {
    const [own, remote] = this.drivers;
    // In a replay the entry would cut short a wait for input, which here has already been taken.
    const soonest = own.host.outer.waitedForInput ? own.clock.now() : this.trace.endTime;
    const time = Math.max(entry.time ?? 0, soonest, this.progress.stepTime + 1e-9);
    const timed = { ...entry, time };
    const lists = {
      script: 'command' in timed ? [timed] : [],
      events: 'type' in timed ? [timed] : [],
      inputs: 'command' in timed || 'type' in timed ? [] : [timed],
    };
    this.scenario.script.push(...lists.script);
    this.scenario.events.push(...lists.events);
    this.scenario.inputs.push(...lists.inputs);
    for (const part of entriesFor(lists, remote ? 'client' : null))
      own.schedule.add({ ...part, time });
    for (const part of entriesFor(lists, 'server')) remote?.schedule.add({ ...part, time });
    return time;
  }

  private finish(): void {
    const [own, remote] = this.drivers;
    while (remote && remote.nextTime < own.clock.stamp()) remote.step();
    for (const { host } of this.drivers) closeWait(host);
    this.trace.extendTo(Math.max(...this.drivers.map(({ clock }) => clock.stamp())), true);
  }
}

/** Call it after each step. It stops a run that passes a limit although its estimate did not. */
export function countWork(done: { frames: number; ticks: number }, { outer, frame }: Host): void {
  if (outer.frameCount === done.frames) return;
  done.frames = outer.frameCount;
  done.ticks += frame.ticks;
  if (done.frames > LIMITS.frames)
    throw new InputError(localize(simMessages, (m) => m.passedFrames(LIMITS.frames)));
  if (done.ticks > LIMITS.ticks)
    throw new InputError(localize(simMessages, (m) => m.passedTicks(LIMITS.ticks)));
}

/** Wall-clock seconds that the scenario covers, if nothing ends it early. */
export function plannedSeconds({ frameTimes, duration }: Scenario): number {
  return frameTimes ? frameTimes.reduce((sum, seconds) => sum + seconds, 0) : duration;
}
