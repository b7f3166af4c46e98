import { getOrAdd } from '../base/keys.ts';
import { STAGES } from '../base/stages.ts';
import { SPANS } from '../engine/events/spans.ts';
import type { Host } from '../engine/host.ts';
import { closeWait } from '../engine/outer-frame.ts';
import { quote } from '../i18n/format.ts';
import type { HostTrace } from '../sim/recording/host-trace.ts';
import { isOwnCounter, OWN_NAMES } from '../sim/recording/own-names.ts';
import { Recorder } from '../sim/recording/recorder.ts';
import type { ProcessTrace } from '../trace/process.ts';
import { MAX_DEPTH } from '../trace/thread.ts';
import { libraryText, type PickMessage } from './messages.ts';

const OTHER_NAMES = '(other names)';
const HOST_STAGE = STAGES.indexOf('host');

/** Records a game's own spans and counters among the engine's. */
export class GameRecorder extends Recorder {
  private readonly process: ProcessTrace;
  /** Stages are indices into `STAGES` here. A game's span takes the stage, and so the colour, of its parent. */
  private readonly stageOfSpan = SPANS.map(({ stage }) => STAGES.indexOf(stage));
  private readonly spansByStage = STAGES.map(() => new Map<string, number>());
  /** The worker's spans lie inside the main thread's, so one stack with room for both serves. */
  private readonly openStages = new Uint8Array(2 * MAX_DEPTH);
  private depth = 0;
  private readonly counterNames = new Map<string, string>();
  private readonly warned = new Set<string>();

  constructor(trace: HostTrace) {
    super(trace);
    this.process = trace.process;
  }

  override begin(span: number, time: number): void {
    super.begin(span, time);
    this.openStages[this.depth++] = this.stageOfSpan[span]!;
  }

  override end(time: number): void {
    super.end(time);
    this.depth--;
  }

  ownSpan<Result>(host: Host, name: string, work: () => Result): Result {
    // A wait is traced when it ends, and would cover a span that came between two frames.
    if (this.depth === 0) closeWait(host);
    const { depth } = this;
    const stage = depth === 0 ? HOST_STAGE : (this.openStages[depth - 1] ?? HOST_STAGE);
    const span = this.spansByStage[stage]!.get(name) ?? this.addName(host, name, stage);
    this.thread.begin(span, host.clock.stamp());
    // Only now, as the stack may overflow in the calls above.
    this.openStages[this.depth++] = stage;
    try {
      return work();
    } finally {
      this.unwindTo(host, depth);
    }
  }

  /** More than one span is open here if a stack overflow kept the inner ones from ending. */
  unwindTo(host: Host, depth: number): void {
    if (this.depth <= depth) return;
    const time = host.clock.stamp();
    for (; this.depth > depth; this.depth--) this.thread.end(time);
  }

  ownCounter(host: Host, given: string, value: number): void {
    const name = this.counterNames.get(given) ?? this.addCounter(given);
    if (name === undefined) this.warn(host, 'counters', (m) => m.tooManyCounters(quote(given)));
    else if (Number.isFinite(value)) host.counter(name, value);
    else this.warn(host, `value ${name}`, (m) => m.notFinite(quote(name)));
  }

  private addName(host: Host, given: string, stage: number): number {
    const spans = this.spansByStage[stage]!;
    const count = this.process.names.length - SPANS.length;
    let name = given.slice(0, OWN_NAMES.characters);
    if (count >= OWN_NAMES.spansAsGiven && !spans.has(name)) {
      this.warn(host, 'names', (m) => m.tooManyNames(quote(given), OTHER_NAMES));
      name = name.replace(/\d+/g, '#');
      if (count >= OWN_NAMES.spans && !spans.has(name)) name = OTHER_NAMES;
    }
    return getOrAdd(spans, name, () => this.process.intern({ name, stage: STAGES[stage]! }));
  }

  private addCounter(given: string): string | undefined {
    const name = given.slice(0, OWN_NAMES.characters);
    // The lab reads the engine's own counters, such as `Focused`, as events.
    if (this.counterNames.size < OWN_NAMES.counters)
      this.counterNames.set(name, isOwnCounter(name) ? name : `${name} (game)`);
    return this.counterNames.get(name);
  }

  private warn(host: Host, topic: string, pick: PickMessage): void {
    if (this.warned.has(topic)) return;
    this.warned.add(topic);
    host.print('warning', libraryText(pick));
  }
}
