import type { Frames } from '../../features/profile/frames.ts';
import type { NameTime } from '../../features/profile/name-times.ts';
import type { SlowFrame } from '../../features/profile/slowest-frames.ts';
import {
  formatCount,
  formatDuration,
  formatFixed,
  formatNumber,
  printable,
  quote,
} from '../../i18n/format.ts';
import type { Timing, Trace } from '../../trace/trace.ts';

export type NameRow = Omit<NameTime, 'longest'>;

interface Profile {
  trace: Trace;
  frames: Frames | undefined;
  names: NameRow[];
  slowest: SlowFrame[];
  warnings: string[];
}

const TIMING_WORDS: Record<Timing, string> = {
  measured: 'Times are measured.',
  modelled: 'Times are modelled costs, not measurements.',
  replayed: 'Frame times are replayed; the spans in them are modelled.',
};
const MAX_SHOWN_NAME = 80;
/** What JSON leaves as it is, and a terminal or an editor would act on. */
const STEERING = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** To the nanosecond, which is as fine as traces are. */
const ms = (seconds: number): number => Math.round(seconds * 1e9) / 1e6;
const spanCount = (names: NameRow[]): number => names.reduce((sum, { count }) => sum + count, 0);

export function profileJson({ trace, frames, names, slowest, warnings }: Profile): string {
  const json = JSON.stringify({
    spans: spanCount(names),
    names: names.map(({ name, count, total, self }) => {
      return { name, count, totalMs: ms(total), selfMs: ms(self) };
    }),
    slowestFrames: slowest.map(({ frame, start, duration, interval, heaviest }) => ({
      frame,
      startMs: ms(start),
      durationMs: ms(duration),
      intervalMs: interval === null ? null : ms(interval),
      heaviest: heaviest.map(({ name, self }) => ({ name, selfMs: ms(self) })),
    })),
    warnings,
    timing: trace.timing,
    frames: frames?.rows.length ?? 0,
    frameSpan: frames?.span?.name ?? null,
  });
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(STEERING, escape)}\n`;
}

function shown(name: string): string {
  const short = name.length > MAX_SHOWN_NAME ? `${name.slice(0, MAX_SHOWN_NAME - 1)}…` : name;
  return printable(short).replace(/[\u2028\u2029]/g, '\ufffd');
}

/** Numbers to the right. The last column is a user's text, whose width is not known. */
function table(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, column) => (column < row.length - 1 ? cell.padStart(widths[column]!) : cell))
      .join('  ');
  return rows.map((row) => `  ${line(row).trimEnd()}\n`).join('');
}

const inMs = (seconds: number): string => formatFixed(seconds * 1e3, 2);

function describeFrames({ frames, slowest }: Profile, isGuess: boolean): string {
  if (!frames) return 'No span looks like a frame. Name one with --frame.\n';
  const note = isGuess ? ' (a guess; --frame names another)' : '';
  const which = frames.span ? `, each a span named ${quote(frames.span.name)}${note}` : '';
  const rows = slowest.map(({ frame, start, duration, interval, heaviest }) => [
    formatNumber(frame),
    formatFixed(start, 3),
    inMs(duration),
    interval === null ? '-' : inMs(interval),
    heaviest.map(({ name, self }) => `${shown(name)} ${inMs(self)}`).join(', '),
  ]);
  const headings = ['frame', 'at s', 'took ms', 'to next ms', 'most self time, ms'];
  return `Slowest of ${formatCount(frames.rows.length, 'frame')}${which}\n${table([headings, ...rows])}`;
}

function describeNames(names: NameRow[], top: number, by: 'self' | 'total'): string {
  const rows = names
    .toSorted((a, b) => b[by] - a[by])
    .slice(0, top)
    .map(({ name, count, total, self }) => [
      inMs(self),
      inMs(total),
      formatNumber(count),
      shown(name),
    ]);
  const part = names.length > top ? `: ${top} of ${formatNumber(names.length)} names` : '';
  return `Most ${by} time${part}\n${table([['self ms', 'total ms', 'count', 'name'], ...rows])}`;
}

export function describeProfile(profile: Profile, top: number, isGuess: boolean): string {
  const { trace, names, warnings } = profile;
  const length = formatDuration(trace.endTime - trace.startTime);
  return [
    `${formatCount(spanCount(names), 'span')} in ${length}. ${TIMING_WORDS[trace.timing]}\n`,
    describeFrames(profile, isGuess),
    describeNames(names, top, 'self'),
    describeNames(names, top, 'total'),
    warnings.map((text) => `Warning: ${text}\n`).join(''),
  ]
    .filter(Boolean)
    .join('\n');
}
