import type { Role } from '../engine/host.ts';
import { NO_TRACER } from '../engine/idle-ports.ts';
import { launchHost } from '../engine/launch.ts';
import { createConnection, type Connection } from '../engine/net/connection.ts';
import { closeWait } from '../engine/outer-frame.ts';
import type { GameFactory, Tracer } from '../engine/ports.ts';
import { createRandom } from '../engine/random.ts';
import { tickIntervalFor } from '../engine/tick-interval.ts';
import { createGame, type GameState } from '../game/game.ts';
import { HostTrace } from '../trace/host-trace.ts';
import { Recorder } from '../trace/recorder.ts';
import { Trace } from '../trace/trace.ts';
import { hostOptions } from './host-options.ts';
import { LIMITS } from './limits.ts';
import { scenarioError } from './messages.ts';
import { parseScenario } from './parse.ts';
import { cuesFor, Schedule, type Side } from './schedule.ts';
import type {
  InputEntry,
  Machine,
  Scenario,
  ScenarioEvent,
  ScenarioInput,
  ScriptEntry,
} from './schema.ts';
import { VirtualClock } from './virtual-clock.ts';
import { VirtualDriver } from './virtual-driver.ts';
import { plannedSeconds } from './workload.ts';

export interface RunOptions {
  /** A game of your own, in place of the built-in one. With two hosts it is made once for each. */
  game?: GameFactory;
  /** Makes each host's tracer, in place of a `Recorder`. Null runs untraced. */
  tracer?: ((trace: HostTrace) => Tracer) | null;
}

/** A scenario being run. It advances in slices, and the result does not depend on their size. */
export class Simulation {
  readonly scenario: Scenario;
  readonly trace: Trace;
  /** The reader's own host, then the remote server if there is one. */
  readonly drivers: readonly [VirtualDriver] | readonly [VirtualDriver, VirtualDriver];
  /** For each driver, the built-in game's state. Empty with a game of your own. */
  readonly gameStates: GameState[] = [];
  /** How far the run has come: the own host's ticks, and when the last step began. */
  progress = { ticks: 0, stepTime: -1 };
  private readonly options: RunOptions;
  private readonly endTime: number;

  constructor(scenario: Scenario, options: RunOptions = {}) {
    this.scenario = scenario;
    this.options = options;
    this.endTime = plannedSeconds(scenario);
    const tickInterval = tickIntervalFor(scenario.tickrate);
    const own = new HostTrace(scenario.role, tickInterval);
    const timing = scenario.frameTimes ? 'replayed' : 'modelled';
    if (scenario.remoteServer) {
      const remote = new HostTrace('dedicated', tickInterval);
      const connection = createConnection(scenario.seed);
      this.drivers = [
        this.launch(own, scenario, 'client', connection),
        this.launch(remote, scenario.remoteServer, 'server', connection),
      ];
      this.trace = new Trace([own, remote], timing, this.endTime);
    } else {
      this.drivers = [this.launch(own, scenario, null)];
      this.trace = new Trace([own], timing, this.endTime);
    }
  }

  get finished(): boolean {
    return this.trace.complete;
  }

  /** Runs every step that begins before `time`, but no more than `mostSteps` of them. */
  runUntil(time: number, mostSteps = Infinity): void {
    if (this.finished) return;
    const [own, remote] = this.drivers;
    for (let steps = 0; ; steps++) {
      const ownTime = own.nextTime;
      if (ownTime === Infinity) return this.finish();
      // The host that is behind goes first, so that no packet is read before it was sent.
      const driver = remote && remote.nextTime < ownTime ? remote : own;
      const stepTime = driver === own ? ownTime : driver.nextTime;
      if (stepTime >= time || steps >= mostSteps)
        return this.trace.extendTo(Math.max(this.trace.endTime, Math.min(stepTime, time)), false);
      this.progress.stepTime = stepTime;
      this.step(driver);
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
    for (const cue of cuesFor(lists, remote ? 'client' : null)) own.schedule.add({ ...cue, time });
    for (const cue of cuesFor(lists, 'server')) remote?.schedule.add({ ...cue, time });
    return time;
  }

  private step(driver: VirtualDriver): void {
    const { outer, frame } = driver.host;
    const framesBefore = outer.frameCount;
    driver.step();
    if (outer.frameCount === framesBefore || driver !== this.drivers[0]) return;
    this.progress.ticks += frame.ticks;
    if (outer.frameCount > LIMITS.frames)
      throw scenarioError('', (m) => m.passedFrames(LIMITS.frames));
    if (this.progress.ticks > LIMITS.ticks)
      throw scenarioError('', (m) => m.passedTicks(LIMITS.ticks));
  }

  private finish(): void {
    const [own, remote] = this.drivers;
    while (remote && remote.nextTime < own.clock.stamp()) remote.step();
    for (const { host } of this.drivers) closeWait(host);
    this.trace.extendTo(Math.max(...this.drivers.map(({ clock }) => clock.stamp())), true);
  }

  private launch(
    trace: HostTrace,
    machine: Machine,
    side: Side | null,
    connection?: Connection,
  ): VirtualDriver {
    const { scenario, options } = this;
    const role: Role = trace.role;
    const clock = new VirtualClock(
      machine.costsMs,
      machine.jitter,
      createRandom(scenario.seed, side === 'server' ? 4 : 3),
    );
    const tracer =
      options.tracer === null ? NO_TRACER : (options.tracer?.(trace) ?? new Recorder(trace));
    const game: GameFactory = (engine) => {
      if (options.game) return options.game(engine);
      const builtIn = createGame(engine, scenario);
      this.gameStates.push(builtIn.state);
      return builtIn;
    };
    return new VirtualDriver({
      host: launchHost({
        ...hostOptions(scenario, role, machine),
        clock,
        tracer,
        game,
        connection,
      }),
      clock,
      trace,
      schedule: new Schedule(cuesFor(scenario, side)),
      oversleepSeconds: machine.costsMs.oversleep / 1e3,
      endTime: this.endTime,
      frameTimes: side === 'server' ? undefined : scenario.frameTimes,
    });
  }
}

/** Checks a scenario, runs it to its end, and returns the trace. */
export function runScenario(input: ScenarioInput, options?: RunOptions): Trace {
  const simulation = new Simulation(parseScenario(input), options);
  simulation.runUntil(Infinity);
  return simulation.trace;
}
