import type { ActorRefFrom } from 'xstate';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../sim/scenario/schema.ts';
import { checkWorkload } from '../sim/scenario/workload.ts';
import type { Playhead } from '../ui/motion/playhead.ts';
import type { TimelineMark } from '../timeline/options.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import type { sessionMachine } from './machine.ts';
import { describeError } from './messages.ts';
import type { LabNotice, LabState, Place, Run, Stored, TraceDriver } from './state.ts';

export type SessionActor = ActorRefFrom<typeof sessionMachine>;

/** A link rounds to nanoseconds, and the two ends of its selection must differ. */
const MIN_STORED_SELECTION_SECONDS = 2e-9;

/** Checking a million frame times again would hold up every step of a slider. */
function reparse(input: ScenarioInput, { frameTimes }: Scenario): Scenario {
  if (!frameTimes || input.frameTimes !== frameTimes) return parseScenario(input);
  const scenario = { ...parseScenario({ ...input, frameTimes: [] }), frameTimes };
  checkWorkload(scenario);
  return scenario;
}

/** Everything that can be done to the lab. One instance lasts as long as the page. */
export class Lab {
  readonly actor: SessionActor;
  readonly playhead: Playhead;
  private reading = new AbortController();

  constructor(actor: SessionActor, playhead: Playhead) {
    this.actor = actor;
    this.playhead = playhead;
  }

  /** For event handlers. A component reads the state with `useLabState`. */
  get state(): LabState {
    return this.actor.getSnapshot().context;
  }

  get place(): Place {
    const { view, panel, selection } = this.state;
    const place = { ...view, playhead: this.playhead.get(), panel };
    return selection && selection.to - selection.from >= MIN_STORED_SELECTION_SECONDS
      ? { ...place, selection }
      : place;
  }

  get stored(): Stored {
    const { scenario, pinned, pinning } = this.state;
    return { scenario, place: this.place, pinned: pinning ?? pinned?.scenario };
  }

  /**
   * Replaces some fields and re-runs, keeping the zoom and the playhead. Quick edits with one
   * `gesture` name are undone together. False means that it was refused, and a notice says why.
   */
  edit(changes: ScenarioInput, gesture?: string): boolean {
    const scenario = this.check({ ...this.state.scenario, ...changes });
    if (!scenario) return false;
    this.reading.abort();
    this.actor.send({
      type: 'edit',
      scenario,
      gesture: gesture === undefined ? undefined : { name: gesture, timeMs: performance.now() },
    });
    this.state.driver?.onEdit(scenario);
    return true;
  }

  /** Replaces the whole scenario, and goes to `place` if one is given. It can be undone. */
  open(input: ScenarioInput, place?: Place): boolean {
    const scenario = this.check(input);
    if (scenario) this.openChecked(scenario, place);
    return scenario !== null;
  }

  /** As `open`, for what a reader of files or links has checked already. */
  openChecked(scenario: Scenario, place?: Place): void {
    this.reading.abort();
    this.state.driver?.onInterrupt();
    const leftPlace = place && { ...this.place, panel: undefined };
    if (place) {
      this.select(null);
      this.show(place);
    }
    this.actor.send({ type: 'edit', scenario, leftPlace });
  }

  /** For a file that takes a while to read. The signal aborts once the scenario changes, or another is read. */
  beginReading(): AbortSignal {
    this.reading.abort();
    this.reading = new AbortController();
    return this.reading.signal;
  }

  /** Undo goes towards the past, redo towards the future. */
  travel(towards: 'past' | 'future'): void {
    this.reading.abort();
    this.state.driver?.onInterrupt();
    const place = this.actor.getSnapshot().context.history[towards].at(-1)?.place;
    const leftPlace = place && { ...this.place, panel: undefined };
    if (place) this.show(place);
    this.actor.send({ type: 'travel', towards, leftPlace });
  }

  show({ from, to, playhead, selection, panel }: Place): void {
    // First, as the timeline follows the playhead, and the view that was asked for must win.
    if (playhead !== undefined) this.playhead.set(playhead);
    if (from !== undefined && to !== undefined) this.set({ view: { from, to } });
    if (selection) this.select(selection);
    if (panel !== undefined) this.set({ panel });
  }

  select(selection: TimeRange | null): void {
    this.set({ selection });
  }

  watch(watchedHost: number): void {
    this.set({ watchedHost });
  }

  pin(pinned: LabState['pinned']): void {
    this.set({ pinned, pinning: null });
  }

  beginPinning(pinning: Scenario): void {
    this.set({ pinned: null, pinning });
  }

  /** Replaces the marks that `owner` set before. */
  mark(owner: string, marks: readonly TimelineMark[]): void {
    this.set({ marks: { ...this.state.marks, [owner]: marks } });
  }

  notify(notice: LabNotice | null): void {
    this.set({ notice });
  }

  /** Shows an error beside the picture, which stays. */
  report(error: unknown): void {
    this.notify({ tone: 'error', text: describeError(error) });
  }

  keepConfig(config: LabState['config']): void {
    this.set({ config });
  }

  /** Opens a panel, and keeps a file for its `useDeliveredFile`. */
  deliver(delivery: LabState['delivery']): void {
    this.set(delivery ? { delivery, panel: delivery.panel } : { delivery });
  }

  /** Shows a trace that grows elsewhere, until `release`. */
  drive(run: Run, driver: TraceDriver): void {
    this.reading.abort();
    this.state.driver?.onInterrupt();
    this.actor.send({ type: 'drive', run, driver, leftPlace: { ...this.place, panel: undefined } });
  }

  /** Renders whatever reads the driven trace again. The timeline needs only the playhead to move. */
  refresh(): void {
    this.actor.send({ type: 'grew', trace: this.state.run.trace });
  }

  /** Ends `drive`: the scenario is run like any other. */
  release(input: ScenarioInput): void {
    this.actor.send({ type: 'release', scenario: this.check(input) ?? this.state.scenario });
  }

  private set(changes: Partial<LabState>): void {
    this.actor.send({ type: 'set', changes });
  }

  private check(input: ScenarioInput): Scenario | null {
    try {
      return reparse(input, this.state.scenario);
    } catch (error) {
      this.report(error);
      return null;
    }
  }
}
