import type { ActorRefFrom } from 'xstate';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../sim/scenario/schema.ts';
import { checkWorkload } from '../sim/scenario/workload.ts';
import type { Playhead } from '../ui/motion/playhead.ts';
import { extentOf, type TimeRange } from '../timeline/time-range.ts';
import type { labMachine } from './machine.ts';
import { describeError } from './messages.ts';
import { FIRST_PRESET, placeFor, presetOpening } from './opening.ts';
import {
  isTraceFile,
  scenarioOf,
  type LabNotice,
  type LabPlace,
  type LabState,
  type Run,
  type Stored,
  type TraceDriver,
  type TraceFile,
} from './state.ts';

type LabActor = ActorRefFrom<typeof labMachine>;

/** A link rounds to nanoseconds, and the two ends of its selection must differ. */
const MIN_STORED_SELECTION_SECONDS = 2e-9;

/** Checking a million frame times again would hold up every step of a slider. */
function reparse(input: ScenarioInput, frameTimes: Scenario['frameTimes']): Scenario {
  if (!frameTimes || input.frameTimes !== frameTimes) return parseScenario(input);
  const scenario = { ...parseScenario({ ...input, frameTimes: [] }), frameTimes };
  checkWorkload(scenario);
  return scenario;
}

/** Everything that can be done to the lab. One instance lasts as long as the page. */
export class Lab {
  readonly actor: LabActor;
  readonly playhead: Playhead;

  constructor(actor: LabActor, playhead: Playhead) {
    this.actor = actor;
    this.playhead = playhead;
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
    return this.state.pinning ?? this.state.pinned?.scenario;
  }

  get place(): LabPlace {
    const { view, panel, selection } = this.state;
    const place = { ...view, playhead: this.playhead.get(), panel };
    return selection && selection.to - selection.from >= MIN_STORED_SELECTION_SECONDS
      ? { ...place, selection }
      : place;
  }

  /** What it takes to show the same again. */
  get stored(): Stored | TraceFile {
    const { source } = this.state;
    if (isTraceFile(source)) return source;
    return { scenario: source, place: this.place, pinned: this.pinnedScenario };
  }

  /**
   * Replaces some fields and re-runs, keeping the zoom and the playhead. Quick edits with one
   * `gesture` name are undone together. False if there is no scenario, or if a notice says why not.
   */
  edit(changes: ScenarioInput, gesture?: string): boolean {
    const scenario = this.scenario && this.check({ ...this.scenario, ...changes });
    if (!scenario) return false;
    this.actor.send({
      type: 'scenario.edit',
      scenario,
      gesture: gesture === undefined ? undefined : { name: gesture, timeMs: performance.now() },
    });
    this.state.driver?.onEdit(scenario);
    return true;
  }

  /** Replaces the whole scenario, and goes to `place` if one is given. It can be undone. */
  open(input: ScenarioInput, place?: LabPlace): boolean {
    const scenario = this.check(input);
    if (scenario) this.openChecked(scenario, place);
    return scenario !== null;
  }

  /** As `open`, for what a reader of files or links has checked already. */
  openChecked(scenario: Scenario, place?: LabPlace): void {
    this.state.driver?.onInterrupt();
    if (!place) return this.actor.send({ type: 'scenario.edit', scenario });
    const leftPlace = this.moveTo(place);
    this.actor.send({ type: 'scenario.edit', scenario, leftPlace });
  }

  /** Shows the whole of a trace that has no scenario. It can be undone. */
  openTrace(file: TraceFile): void {
    if (file === this.state.source) return;
    this.state.driver?.onInterrupt();
    const extent = extentOf(file.trace);
    const leftPlace = this.moveTo({ ...extent, playhead: extent.from });
    this.actor.send({ type: 'trace.open', file, leftPlace });
  }

  /** Goes from a trace file back to the last scenario, as it was left. */
  closeTrace(): void {
    if (this.scenario) return;
    for (const { source, place = {} } of this.state.history.past.toReversed())
      if (!isTraceFile(source)) return this.openChecked(source, placeFor(source, place));
    const { scenario, place } = presetOpening(FIRST_PRESET);
    this.openChecked(scenario, place);
  }

  /** Undo goes towards the past, redo towards the future. */
  travel(towards: 'past' | 'future'): void {
    this.state.driver?.onInterrupt();
    const place = this.state.history[towards].at(-1)?.place;
    const leftPlace = place && this.moveTo(place);
    this.actor.send({ type: 'history.travel', towards, leftPlace });
  }

  show({ from, to, playhead, selection, panel }: LabPlace): void {
    // First, as the timeline follows the playhead, and the view that was asked for must win.
    if (playhead !== undefined) this.playhead.set(playhead);
    if (from !== undefined && to !== undefined)
      this.actor.send({ type: 'view.move', view: { from, to } });
    if (selection) this.select(selection);
    if (panel !== undefined) this.actor.send({ type: 'panel.open', panel });
  }

  select(selection: TimeRange | null): void {
    this.actor.send({ type: 'range.select', selection });
  }

  pin(pinned: LabState['pinned']): void {
    this.actor.send({ type: 'pin.finish', pinned });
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
      leftPlace: { ...this.place, panel: undefined },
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

  /** Shows `place` and no other selection. Returns the place that was left, for undo. */
  private moveTo(place: LabPlace): LabPlace {
    const left = { ...this.place, panel: undefined };
    this.select(null);
    this.show(place);
    return left;
  }

  private check(input: ScenarioInput): Scenario | null {
    try {
      return reparse(input, this.scenario?.frameTimes);
    } catch (error) {
      this.report(error);
      return null;
    }
  }
}
