import { countOthers, LiveRun, type LiveEntry } from '../../../features/play/live-run.ts';
import { PlayerControls } from '../../../features/play/player-controls.ts';
import { worldPicture } from '../../../features/world/world-picture.ts';
import type { SimulationOptions } from '../../../sim/driver/launch-hosts.ts';
import { readFrame } from '../../../sim/recording/frames.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import type { EngineRun } from './figure-run.ts';
import type { Still } from './film.ts';

/** One run of a hands-on figure, with the world after each frame of the stretch in view. */
export interface Take extends Pick<EngineRun, 'scenario' | 'trace' | 'host'> {
  stills: readonly Still[];
}

/** How long the end of a run that has quit stays on the screen. */
const LINGER_SECONDS = 2;

/** A figure's runs once the reader has taken over. All of them get the same input. */
export class LiveTakes {
  readonly takes: readonly Take[];
  readonly controls: PlayerControls;
  /** When the reader took over. */
  readonly since: number;
  time: number;
  private readonly runs: readonly LiveRun[];
  private readonly firstView: TimeRange;

  /** Plays each scenario's own script and input up to `since`, so the picture does not jump. */
  constructor(
    scenarios: readonly Scenario[],
    view: TimeRange,
    since: number,
    onLaunch?: SimulationOptions['onLaunch'],
  ) {
    this.firstView = view;
    this.since = this.time = since;
    const films = scenarios.map((): Still[] => []);
    this.runs = scenarios.map((scenario, index) => {
      const stills = films[index]!;
      const onFrame = (frame: number): void => {
        const [host] = run.trace.hosts;
        stills.push({ ...worldPicture(run.simulation), frame: readFrame(host, frame) });
        // The frame that was on screen when the view began stays.
        while (stills.length > 1 && stills[1]!.frame.time <= this.view.from) stills.shift();
      };
      const run = new LiveRun(scenario, { onFrame, onLaunch });
      for (const entry of [...scenario.script, ...scenario.events, ...scenario.inputs]) {
        if (entry.time !== undefined && entry.time <= since) run.add(entry);
      }
      run.runUntil(since + 1e-9);
      // A take always has a picture, even from before the run's first frame.
      while (stills.length === 0 && !run.ended) run.step('frame');
      run.add({ move: 'none', reactionMs: null });
      return run;
    });
    this.takes = this.runs.map(({ simulation, trace }, index) => ({
      scenario: simulation.scenario,
      trace,
      host: trace.hosts[0],
      stills: films[index]!,
    }));
    this.controls = new PlayerControls(countOthers(scenarios[0]!), (input) => this.add(input));
  }

  /** The figure's own view until the playhead reaches its end, and from then on a window of that length. */
  get view(): TimeRange {
    const { from, to } = this.firstView;
    const shift = Math.max(0, this.time - to);
    return { from: from + shift, to: to + shift };
  }

  get hasQuit(): boolean {
    return this.runs.some(({ simulation }) => simulation.finished);
  }

  get ended(): boolean {
    return this.runs.some(({ isFull, simulation, trace }) =>
      simulation.finished ? this.time > trace.endTime + LINGER_SECONDS : isFull,
    );
  }

  get recording(): Scenario {
    return this.runs[0]!.recording;
  }

  add(entry: LiveEntry): void {
    for (const run of this.runs) run.add(entry);
  }

  advance(seconds: number): void {
    this.controls.elapse(seconds);
    this.time += seconds;
    for (const run of this.runs) run.runUntil(this.time);
  }

  /** Applies changed variables at once. False if the change needs new runs. */
  adopt(scenarios: readonly Scenario[]): boolean {
    return this.runs.every((run, index) => run.adopt(scenarios[index]!));
  }
}
