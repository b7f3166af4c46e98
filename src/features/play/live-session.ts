import { localize } from '../../i18n/catalogue.ts';
import { countOthers, LiveRun } from './live-run.ts';
import { MISHAPS, scenarioFor, withClient, type Hosts, type MishapName } from './mishaps.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { warnOfFieldsAndCommands } from '../../sim/settings/scenario-warnings.ts';
import { playMessages } from './messages.ts';
import { PlayerControls } from './player-controls.ts';
import type { Lab } from '../../lab/lab.ts';

/** How much of the wall clock the timeline shows while the play goes on. */
const VIEW_SECONDS = 2;
const REFRESH_SECONDS = 0.25;
/** A new run plays this long before a mishap, so that there is normal play to compare with. */
const MISHAP_DELAY_SECONDS = 0.75;

export interface Play {
  run: LiveRun;
  controls: PlayerControls;
}

export interface LiveState {
  play: Play | null;
  paused: boolean;
  speed: number;
  /** Animation frames a second, as last counted. */
  refreshHz: number | null;
}

/** Live play in the lab: it drives the lab's trace from animation frames, and hands back the recording. */
export class LiveSession {
  private readonly lab: Lab;
  private readonly listeners = new Set<() => void>();
  private state: LiveState = { play: null, paused: false, speed: 1, refreshHz: null };
  private counted = { frames: 0, seconds: 0 };
  /** Those of the last play with a client, to go back to after a dedicated server's mishap. */
  private clientHosts: Hosts | undefined;

  constructor(lab: Lab) {
    this.lab = lab;
  }

  readonly getState = (): LiveState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Starts a run that has a client. */
  play(scenario: Scenario): void {
    this.start(withClient(scenario, this.clientHosts));
  }

  /** Starts a run of the scenario's settings as they are. */
  start(scenario: Scenario): void {
    this.rememberHosts(scenario);
    const alone = countOthers(scenario) === 0;
    const run = new LiveRun(alone ? { ...scenario, strafers: 1 } : scenario, {
      onLaunch: warnOfFieldsAndCommands,
    });
    const controls = new PlayerControls(countOthers(run.simulation.scenario), (input) =>
      run.add(input),
    );
    this.lab.drive(
      { scenario: { ...run.simulation.scenario, duration: scenario.duration }, trace: run.trace },
      {
        onEdit: (edited) => this.adopt(run, edited),
        onCommand: (command) => this.command(run, command),
        onInterrupt: () => this.stop(),
      },
    );
    this.update({ play: { run, controls }, paused: false });
    this.lab.show({ playhead: 0, from: 0, to: VIEW_SECONDS * this.state.speed });
  }

  stop(): void {
    const run = this.state.play?.run;
    if (!run) return;
    this.update({ play: null });
    this.lab.release(run.recording);
    if (run.isFull) this.lab.notify({ tone: 'info', text: localize(playMessages, (m) => m.full) });
  }

  setPaused(paused: boolean): void {
    this.update({ paused });
    this.lab.refresh();
  }

  setSpeed(speed: number): void {
    this.update({ speed });
    const time = this.state.play?.run.trace.endTime;
    if (time === undefined) return;
    const from = Math.max(0, time - VIEW_SECONDS * speed);
    this.lab.show({ from, to: from + VIEW_SECONDS * speed });
  }

  /** One animation frame, `realSeconds` after the last. */
  advance(realSeconds: number): void {
    const { play, speed } = this.state;
    if (!play) return;
    play.controls.elapse(realSeconds * speed);
    play.run.advance(realSeconds, speed);
    this.follow(play.run);
    this.counted.frames++;
    this.counted.seconds += realSeconds;
    if (this.counted.seconds < REFRESH_SECONDS || !this.state.play) return;
    this.update({ refreshHz: this.counted.frames / this.counted.seconds });
    this.counted = { frames: 0, seconds: 0 };
    this.lab.refresh();
  }

  step(unit: 'frame' | 'tick'): void {
    const { play } = this.state;
    if (!play) return;
    play.controls.elapse(play.run.trace.hosts[0].tickInterval);
    play.run.step(unit);
    this.setPaused(true);
    this.follow(play.run);
  }

  setOff(name: MishapName, current: Scenario): void {
    this.rememberHosts(current);
    const fitting = scenarioFor(MISHAPS[name], current, this.clientHosts);
    if (!this.state.play || fitting !== current) this.start(fitting);
    const { run } = this.state.play!;
    const now = Math.max(run.trace.endTime, MISHAP_DELAY_SECONDS * this.state.speed);
    for (const entry of MISHAPS[name].entries) run.add({ ...entry, time: now + entry.time });
    this.lab.show({ host: 0 });
    this.update({ paused: false });
  }

  private rememberHosts({ role, remoteServer, otherClients }: Hosts): void {
    if (role !== 'dedicated') this.clientHosts = { role, remoteServer, otherClients };
  }

  private command(run: LiveRun, command: string): void {
    run.add({ command });
    this.lab.edit({ cvars: run.askedVariables }); // Moves the sliders.
    this.lab.refresh();
  }

  private adopt(run: LiveRun, edited: Scenario): void {
    // A change applies at the end of the run, so a paused player who looked back is taken there.
    if (run.adopt(edited)) this.lab.playhead.set(run.trace.endTime);
    else this.start(edited);
  }

  private follow(run: LiveRun): void {
    const { endTime, hosts } = run.trace;
    this.lab.playhead.set(endTime);
    if (!run.ended) return;
    this.stop();
    // The last frame may be far longer than the view, as one that met the watchdog is.
    const lastStart = hosts[0].frames.columns.time.at(hosts[0].frames.length - 1);
    this.lab.show({ from: Math.max(0, lastStart - VIEW_SECONDS * this.state.speed), to: endTime });
  }

  private update(changes: Partial<LiveState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
