import type { Localized } from '../../../src/i18n/catalogue.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';

export interface Suspect {
  name: Localized;
  /** The evidence against it. The true cause has none. */
  ruledOut?: Localized;
}

export interface Findings {
  /** In the order in which they are offered. */
  suspects: readonly Suspect[];
  explanation: Localized;
  /** Where the answer zooms to, and what it marks there. */
  view: TimeRange;
  marks: readonly (TimeRange & { label: Localized })[];
}

/** A mystery's recording and what can be found in it. In its words, backticks mark code. */
export interface Case<Facts = unknown> {
  scenario: ScenarioInput;
  hint: Localized;
  /** Every number that the words print. Tests also take them from runs with other causes. */
  measure(run: EngineRun): Facts;
  findings(facts: Facts): Findings;
}

export function defineCase<Facts>(definition: Case<Facts>): Case<Facts> {
  return definition;
}

export function spansOf(host: HostTrace, id: number): TimeRange[] {
  const found: TimeRange[] = [];
  for (const { length, columns } of host.threads.main.lanes) {
    for (let row = 0; row < length; row++) {
      if (columns.span.at(row) === id)
        found.push({ from: columns.start.at(row), to: columns.end.at(row) });
    }
  }
  return found;
}

export function ticksOf({ ticks }: HostTrace): TimeRange[] {
  return Array.from({ length: ticks.length }, (_, row) => ({
    from: ticks.columns.start.at(row),
    to: ticks.columns.end.at(row),
  }));
}

/** An empty range, if there are none. */
export function longestOf(ranges: readonly TimeRange[]): TimeRange {
  return ranges.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a), { from: 0, to: 0 });
}

/** Of every packet that the hosts sent. NaN for one that was lost. */
export function transitSecondsOf({ trace }: EngineRun): number[] {
  return trace.hosts
    .flatMap((host) => [host.commandPackets, host.snapshots])
    .flatMap(({ length, columns }) =>
      Array.from({ length }, (_, row) => columns.transitSeconds.at(row)),
    );
}

export function widened({ from, to }: TimeRange, seconds: number): TimeRange {
  return { from: from - seconds, to: to + seconds };
}
