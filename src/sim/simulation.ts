import type { Host } from '../engine/host.ts';
import { closeWait } from '../engine/outer-frame.ts';
import { createRandom } from '../engine/random.ts';
import type { GameState } from '../game/game.ts';
import { localize } from '../i18n/catalogue.ts';
import { InputError } from '../i18n/input-error.ts';
import { simMessages } from './messages.ts';
import { sharedScript } from './scenario/clients.ts';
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
  /** The reader's own host, then the remote server if there is one, then the other clients. */
  readonly drivers: readonly [VirtualDriver, ...VirtualDriver[]];
  /** For each driver, the built-in game's state. Empty with a game of your own. */
  readonly gameStates: GameState[];
  readonly links: readonly Link[];
  /** How far the run has come: the own host's frames and ticks, and when the last step began. */
  progress = { frames: 0, ticks: 0, stepTime: -1 };

  constructor(scenario: Scenario, options: SimulationOptions = {}) {
    const { seed, frameTimes, capturedOn } = scenario;
    const endTime = plannedSeconds(scenario);
    const hosts = launchHosts(
      scenario,
      options,
      ({ costsMs, jitter }, stream) =>
        new VirtualClock(costsMs, jitter, createRandom(seed, stream)),
    );
    const [own, ...rest] = hosts;
    if (frameTimes) own.trace.capturedHz = capturedOn?.refreshHz ?? capturedOn?.fileHz ?? 0;
    this.scenario = scenario;
    this.links = (rest[0] ?? own).links;
    this.gameStates = hosts.flatMap(({ gameState }) => gameState ?? []);
    this.drivers = [
      new VirtualDriver({ ...own, endTime, frameTimes }),
      ...rest.map((other) => new VirtualDriver({ ...other, endTime, frameTimes: undefined })),
    ];
    this.trace = new EngineTrace(
      hosts.map(({ trace }) => trace),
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
    const [own] = this.drivers;
    for (let steps = 0; ; steps++) {
      if (own.nextTime === Infinity) return this.finish();
      const driver = this.furthestBehind();
      const stepTime = driver.nextTime;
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
    const [own, remote, ...others] = this.drivers;
    // In a replay the entry would cut short a wait for input, which here has already been taken.
    const soonest = own.host.outer.waitedForInput ? own.clock.now() : this.trace.endTime;
    const shared = 'command' in entry ? sharedScript([entry]) : [];
    const waits = shared.length > 0 ? others.filter(({ host }) => host.outer.waitedForInput) : [];
    const time = Math.max(
      entry.time ?? 0,
      soonest,
      this.progress.stepTime + 1e-9,
      ...waits.map(({ clock }) => clock.now()),
    );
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
    for (const part of shared) for (const { schedule } of others) schedule.add({ ...part, time });
    return time;
  }

  /** It goes first, so that no packet is read before it was sent. */
  private furthestBehind(): VirtualDriver {
    const { drivers } = this;
    let behind = drivers[0];
    let earliest = behind.nextTime;
    for (let index = 1; index < drivers.length; index++) {
      const { nextTime } = drivers[index]!;
      if (nextTime >= earliest) continue;
      behind = drivers[index]!;
      earliest = nextTime;
    }
    return behind;
  }

  private finish(): void {
    const endTime = this.drivers[0].clock.stamp();
    for (let next; (next = this.furthestBehind()).nextTime < endTime;) next.step();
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
