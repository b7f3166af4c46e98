import { joinWords, tokenize } from '../../engine/console/tokenize.ts';
import { parseNumber, readValue } from '../../engine/console/values.ts';
import {
  isVariableName,
  VARIABLE_NAMES,
  VARIABLES,
  type Variables,
} from '../../engine/console/variables.ts';
import { describeScreen } from '../../sim/display/presents.ts';
import { isPipeline } from '../../sim/display/swap-chain.ts';
import type { SimulationOptions } from '../../sim/driver/launch-hosts.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Simulation } from '../../sim/simulation.ts';
import { differences } from '../compare/differences.ts';

export const LIVE_LIMITS = {
  /** Older parts of the trace are dropped while the play goes on. */
  keptSeconds: 300,
  longestSeconds: 3600,
  /** A longer gap between two calls means that the page stood still, as a hidden tab does. */
  stallSeconds: 0.25,
  longestStallSeconds: 120,
} as const;

/** Each client adds as much trace again, so with several less of it is kept. */
export function keptSeconds({ otherClients }: Scenario): number {
  const minutes = LIVE_LIMITS.keptSeconds / 60 / (1 + otherClients.length);
  return 60 * Math.max(1, Math.floor(minutes));
}

/** The players whom the reader can aim at. */
export function countOthers({ otherClients, strafers, bots }: Scenario): number {
  return otherClients.length + strafers + bots;
}

/** Past the start of a step, so that running until then takes that step. */
const NUDGE_SECONDS = 1e-9;

/** A time axis has room for this much from the start, and then grows with the run. */
const FIRST_AXIS_SECONDS = 3;

export type LiveEntry = Parameters<Simulation['append']>[0];

interface LiveOptions extends Pick<SimulationOptions, 'onLaunch'> {
  /** Called after each frame of the reader's own host, while the world is as that frame left it. */
  onFrame?: (frame: number) => void;
}

/**
 * A simulation paced by the real clock. What the player does is appended to its scenario with a
 * time, so the recording replays to the same frames and the same world.
 */
export class LiveRun {
  readonly simulation: Simulation;
  /** The variables as last asked for, by a slider or in the console. */
  askedVariables: Partial<Variables>;
  private readonly onFrame: ((frame: number) => void) | undefined;

  /** Takes the settings of `scenario`, and none of its script, events or input. */
  constructor(scenario: Scenario, { onFrame, onLaunch }: LiveOptions = {}) {
    this.onFrame = onFrame;
    this.askedVariables = scenario.cvars;
    const { cvars, display } = scenario;
    this.simulation = new Simulation({ ...settingsOf(scenario), cvars, display }, { onLaunch });
    this.trace.plannedEndTime = FIRST_AXIS_SECONDS;
  }

  get trace(): EngineTrace {
    return this.simulation.trace;
  }

  /** The engine has quit, or a limit is reached. */
  get ended(): boolean {
    return this.simulation.finished || this.isFull;
  }

  /** False on a dedicated server, in the menu, and once the client has been disconnected. */
  get hasClient(): boolean {
    const { dedicated, isConnected } = this.simulation.drivers[0].host;
    return !dedicated && isConnected;
  }

  /** A little short of the limits of a scenario, so that the recording can still be opened. */
  get isFull(): boolean {
    const { script, events, inputs } = this.simulation.scenario;
    const { ticks } = this.simulation.progress;
    const shares = [
      Math.max(script.length, events.length, inputs.length) / LIMITS.scriptEntries,
      this.trace.clients.reduce((sum, { frames }) => sum + frames.length, 0) / LIMITS.frames,
      ticks / LIMITS.ticks,
    ];
    return this.trace.endTime >= LIVE_LIMITS.longestSeconds || Math.max(...shares) > 0.9;
  }

  /** What has been played so far. */
  get recording(): Scenario {
    const { scenario } = this.simulation;
    return {
      ...scenario,
      duration: Math.max(NUDGE_SECONDS, Math.min(this.trace.endTime, scenario.duration)),
    };
  }

  /** `realSeconds` have passed on the wall; at `speed` below 1 the engine's clock runs slower. */
  advance(realSeconds: number, speed: number): void {
    // The other clients do not stall, so their frames must all be run before the page can go on.
    const clientCount = 1 + this.simulation.scenario.otherClients.length;
    const seconds = Math.min(realSeconds, LIVE_LIMITS.longestStallSeconds / clientCount) * speed;
    if (realSeconds > LIVE_LIMITS.stallSeconds)
      this.add({ type: 'hitch', stage: 'sleep', ms: seconds * 1e3 });
    this.runUntil(this.trace.endTime + seconds);
  }

  runUntil(time: number): void {
    const { simulation, trace, onFrame } = this;
    const [own] = simulation.drivers;
    const { frames } = trace.hosts[0];
    if (onFrame) {
      while (own.nextTime < time && !simulation.finished) {
        const frame = frames.length;
        simulation.runUntil(own.nextTime + NUDGE_SECONDS);
        if (frames.length > frame) onFrame(frame);
      }
    }
    simulation.runUntil(time);
    trace.plannedEndTime = Math.max(trace.plannedEndTime, trace.endTime);
    const keptFrom = trace.endTime - keptSeconds(simulation.scenario);
    if (keptFrom > 0) trace.dropBefore(keptFrom);
  }

  /** Runs on until one more frame, or one more frame with a tick, has happened. */
  step(unit: 'frame' | 'tick'): void {
    const [own] = this.simulation.drivers;
    const count = (): number =>
      unit === 'tick' ? this.simulation.progress.ticks : own.host.outer.frameCount;
    // A paused demo runs no tick at all.
    const giveUpTime = own.nextTime + 1;
    for (const before = count(); count() === before && !this.ended && own.nextTime < giveUpTime;) {
      this.runUntil(own.nextTime + NUDGE_SECONDS);
    }
    // To the end of that frame, so that all of it is in view.
    this.runUntil(own.host.frame.end);
  }

  add(entry: LiveEntry): void {
    if (!('command' in entry)) return void this.simulation.append(entry);
    const statements = tokenize(entry.command);
    const kept = statements.filter((words) => this.admit(words));
    if (kept.length === statements.length) this.simulation.append(entry);
    else if (kept.length > 0)
      this.simulation.append({ ...entry, command: kept.map(joinWords).join('; ') });
  }

  /** Applies changed variables at once. False if something else changed, which needs a new run. */
  adopt(scenario: Scenario): boolean {
    if (differences(settingsOf(scenario), settingsOf(this.simulation.scenario)).length > 0)
      return false;
    this.simulation.scenario.display = scenario.display;
    if (scenario.role !== 'dedicated')
      describeScreen(this.trace.hosts[0].process, scenario.display);
    for (const name of VARIABLE_NAMES) {
      const { initial } = VARIABLES[name];
      const value = scenario.cvars[name] ?? initial;
      if (value !== (this.askedVariables[name] ?? initial))
        this.add({ command: `${name} ${value}` });
    }
    return true;
  }

  /** A refused value is not recorded, since a script that exceeds the limits could not be opened again. */
  private admit([first = '', ...words]: string[]): boolean {
    const name = first.toLowerCase();
    if (!isVariableName(name) || Number.isNaN(parseNumber(words[0] ?? ''))) return true;
    const value = readValue(name, words.join(' '));
    if (typeof value === 'number') this.askedVariables = { ...this.askedVariables, [name]: value };
    else this.simulation.drivers[0].host.print('warning', value);
    return typeof value === 'number';
  }
}

/** All that is fixed when a run is launched. */
function settingsOf({
  frameTimes: _replayed,
  title: _title,
  display,
  ...scenario
}: Scenario): Scenario {
  return {
    ...scenario,
    // A mailbox is modelled from the trace and changes no frame, so it may change during the run.
    display: isPipeline(display) ? display : undefined,
    duration: LIVE_LIMITS.longestSeconds,
    cvars: {},
    script: [],
    events: [],
    inputs: [],
  };
}
