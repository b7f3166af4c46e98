import type { ActorRefFrom } from 'xstate';
import { LIMITS } from '../sim/scenario/limits.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../sim/scenario/schema.ts';
import { checkWorkload } from '../sim/scenario/workload.ts';
import type { Playhead } from '../ui/motion/playhead.ts';
import type { SpanSelection } from '../timeline/options.ts';
import type { FlowSelection } from '../timeline/track.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import { placeOnArrival, type Departure } from './history.ts';
import type { labMachine } from './machine.ts';
import { describeError, SCENARIO_NOT_KEPT } from './messages.ts';
import { PageState } from './page-state.ts';
import { FIRST_PRESET, placeFor, presetOpening } from './opening.ts';
import {
  isTraceFile,
  scenarioOf,
  shownHostsOf,
  workOf,
  type Work,
  type LabNotice,
  type LabPlace,
  type LabState,
  type Run,
  type Stored,
  type TraceDriver,
  type TraceFile,
} from './state.ts';

type LabActor = ActorRefFrom<typeof labMachine>;

function areFrameTimes(list: unknown): list is number[] {
  if (!Array.isArray(list) || list.length > LIMITS.frames) return false;
  for (let frame = 0; frame < list.length; frame++) {
    const seconds: unknown = list[frame];
    if (!(typeof seconds === 'number' && seconds >= 0 && seconds <= LIMITS.frameSeconds))
      return false;
  }
  return true;
}

/** The schema is slow over a million frame times, so it sees them only to say what is wrong. */
function reparse(input: ScenarioInput, checked: Scenario['frameTimes']): Scenario {
  const { frameTimes } = input;
  if (!frameTimes || (frameTimes !== checked && !areFrameTimes(frameTimes)))
    return parseScenario(input);
  const scenario = { ...parseScenario({ ...input, frameTimes: [] }), frameTimes };
  checkWorkload(scenario);
  return scenario;
}

/** Everything that can be done to the lab. One instance lasts as long as the page. */
export class Lab {
  readonly actor: LabActor;
  readonly pageState: PageState;
  readonly playhead: Playhead;
  /** False in an embed, which leaves its address, the browser's history and its storage alone. */
  readonly ownsPage: boolean;

  constructor(actor: LabActor, playhead: Playhead, ownsPage = false) {
    this.actor = actor;
    this.pageState = new PageState(actor);
    this.playhead = playhead;
    this.ownsPage = ownsPage;
  }

  /** For event handlers. A component reads the state with `useLabState`. */
  get state(): LabState {
    return this.actor.getSnapshot().context;
  }

  /** Undefined while a trace file is open. */
  get scenario(): Scenario | undefined {
    return scenarioOf(this.state);
  }

  /** The one that is pinned, or is being run in order to be. */
  get pinnedScenario(): Scenario | undefined {
    return this.state.pin;
  }

  get place(): LabPlace {
    const { view, panel, selection, watchedHost, shownHosts, screen, folds, speed, frameSpan } =
      this.state;
    const { chosenFlow, source } = this.state;
    return {
      from: view.from,
      to: view.to,
      playhead: this.playhead.get(),
      panel,
      ...(selection && selection.from < selection.to && { selection }),
      ...(chosenFlow?.source === source && { packet: chosenFlow.flow }),
      ...(watchedHost > 0 && { host: watchedHost }),
      ...(shownHosts.length > 0 && { hosts: shownHosts }),
      ...(screen > 0 && { screen }),
      ...(Object.keys(folds).length > 0 && { folds }),
      ...(speed !== undefined && { speed }),
      ...(frameSpan !== undefined && !this.scenario && { frame: frameSpan }),
    };
  }

  /** The current step, as it would be left. */
  get departure(): Departure {
    return { work: workOf(this.state), place: this.place };
  }

  /** What it takes to show the same again. */
  get stored(): Stored | TraceFile {
    const { source } = this.state;
    if (isTraceFile(source)) return source;
    return { scenario: source, place: this.place, pinned: this.pinnedScenario };
  }

  /**
   * Replaces some fields and re-runs, keeping the zoom and the playhead. The edits of one drag share
   * a `gesture` name, and are undone together. False if there is no scenario, or if a notice says why not.
   */
  edit(changes: ScenarioInput, gesture?: string, config = this.state.config): boolean {
    const scenario = this.scenario && this.check({ ...this.scenario, ...changes });
    if (!scenario) return false;
    const work = { ...workOf(this.state), source: scenario, config };
    this.actor.send({ type: 'work.change', work, leftPlace: this.place, gesture });
    this.state.driver?.onEdit(scenario);
    return true;
  }

  /** Replaces the whole scenario, and goes to `place` if one is given. It can be undone. */
  open(input: ScenarioInput, place?: LabPlace): boolean {
    const scenario = this.check(input);
    if (scenario) this.change({ source: scenario }, place);
    return scenario !== null;
  }

  /** Takes one step, with work that has been checked already, and goes to `place` if one is given. */
  change(changes: Partial<Work>, place?: LabPlace): void {
    if (changes.source) this.state.driver?.onInterrupt();
    // A place with a view is that of another run, whose hosts may be others.
    const isNewRun = changes.source && place?.from !== undefined;
    const leftPlace = this.moveTo(isNewRun ? { hosts: [], screen: 0, ...place } : place);
    const work = { ...workOf(this.state), ...changes };
    if (place) this.choosePacketOf(place, work);
    this.actor.send({ type: 'work.change', work, leftPlace, movesView: place !== undefined });
  }

  /** Shows a trace that has no scenario: the whole of it, unless it was saved with a place. It can be undone. */
  openTrace(file: TraceFile): void {
    // Live play has its scenario only once it has stopped.
    this.state.driver?.onInterrupt();
    const { scenario, place } = this;
    const covered = scenario ? { scenario, place } : this.state.covered;
    const panel = this.state.pinnedFile ? 'compare' : 'profile';
    this.change({ source: file, covered }, placeFor(file, { panel, ...file.place }));
  }

  /** Shows a trace in place of the current step, so a game that is reloaded adds nothing to Undo or Back. */
  replaceWithTrace(file: TraceFile): void {
    this.state.driver?.onInterrupt();
    const { scenario, place, state } = this;
    const covered = scenario ? { scenario, place } : state.covered;
    const work = { ...workOf(state), source: file, covered };
    this.actor.send({ type: 'work.travel', index: state.history.index, work, leftPlace: place });
    this.select(null);
  }

  /** Goes from a trace file back to the last scenario, as it was left. */
  closeTrace(): void {
    if (this.scenario) return;
    const { covered } = this.state;
    const { scenario, place } = covered ?? presetOpening(FIRST_PRESET);
    this.change({ source: scenario }, place);
    if (!covered) this.notify({ tone: 'warning', text: SCENARIO_NOT_KEPT });
  }

  /** Undo goes towards the past, redo towards the future. */
  travel(towards: 'past' | 'future'): void {
    const { history: own, browserReach } = this.state;
    const offset = towards === 'past' ? -1 : 1;
    if (own.steps[own.index + offset]) this.goToStep(own.index + offset);
    else if (browserReach[towards]) history.go(offset);
  }

  goToStep(index: number): void {
    if (index === this.state.history.index) return;
    this.state.driver?.onInterrupt();
    const { history } = this.state;
    const place = placeOnArrival(history, index);
    const leftPlace = this.moveTo(place && { host: 0, hosts: [], screen: 0, ...place });
    const step = history.steps[index]!;
    if (place || step.work.source !== this.state.source) this.choosePacketOf(step.place, step.work);
    this.actor.send({ type: 'work.travel', index, work: step.work, leftPlace });
  }

  show(place: LabPlace): void {
    const { from, to, playhead, selection, panel, host, hosts, screen, folds, speed, frame } =
      place;
    // First, as the timeline follows the playhead, and the view that was asked for must win.
    if (playhead !== undefined) this.playhead.set(playhead);
    if (from !== undefined && to !== undefined)
      this.actor.send({ type: 'view.move', view: { from, to } });
    if (selection) this.select(selection);
    if (panel !== undefined) this.actor.send({ type: 'panel.open', panel });
    if (host !== undefined) this.actor.send({ type: 'host.watch', index: host });
    if (hosts) this.actor.send({ type: 'hosts.show', indices: hosts });
    if (screen !== undefined) this.actor.send({ type: 'screen.show', player: screen });
    if (folds) this.actor.send({ type: 'tracks.fold', folds });
    if (speed !== undefined) this.actor.send({ type: 'speed.choose', speed });
    if (frame !== undefined) this.actor.send({ type: 'frame.choose', name: frame });
  }

  /** Outlines a span of the trace on screen, and opens its track. */
  chooseSpan(span: SpanSelection | null): void {
    const { shownHosts, run } = this.state;
    const shown = shownHostsOf(run.trace, shownHosts);
    if (span && shown && !shown.includes(span.process))
      this.show({ hosts: [...shown, span.process] });
    this.actor.send({ type: 'span.choose', span });
  }

  chooseFlow(flow: FlowSelection | null): void {
    this.actor.send({ type: 'flow.choose', flow });
  }

  select(selection: TimeRange | null): void {
    this.actor.send({ type: 'range.select', selection });
  }

  pin(scenario: Scenario | undefined): void {
    this.change({ pin: scenario });
  }

  notify(notice: LabNotice | null): void {
    this.actor.send({ type: 'notice.show', notice });
  }

  /** Shows an error beside the picture, which stays. */
  report(error: unknown): void {
    this.notify({ tone: 'error', text: describeError(error) });
  }

  /** Shows a trace that grows elsewhere, until `release`. */
  drive(run: Run, driver: TraceDriver): void {
    this.state.driver?.onInterrupt();
    this.actor.send({
      type: 'driver.start',
      run,
      driver,
      leftPlace: this.place,
    });
  }

  /** Renders whatever reads the driven trace again. The timeline needs only the playhead to move. */
  refresh(): void {
    this.actor.send({ type: 'driver.advance' });
  }

  /** Ends `drive`: the scenario is run like any other. */
  release(input: ScenarioInput): void {
    this.actor.send({ type: 'driver.release', scenario: this.check(input) });
  }

  /** A packet belongs to one run, which may have yet to be computed. */
  private choosePacketOf({ packet }: LabPlace, { source }: Work): void {
    this.actor.send({ type: 'flow.choose', flow: packet ?? null, source });
  }

  /** Shows `place` and no other selection. Returns the place that was left, for undo. */
  private moveTo(place: LabPlace | undefined): LabPlace {
    const left = this.place;
    if (!place) return left;
    this.select(null);
    this.show(place);
    return left;
  }

  /** Null if a notice says why the scenario cannot be run. */
  check(input: ScenarioInput): Scenario | null {
    try {
      return reparse(input, this.scenario?.frameTimes);
    } catch (error) {
      this.report(error);
      return null;
    }
  }
}
