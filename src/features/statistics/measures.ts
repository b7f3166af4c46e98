import {
  formatDuration,
  formatFixed,
  formatMs,
  formatNumber,
  formatShare,
} from '../../i18n/format.ts';
import type { Statistics } from './statistics.ts';

type Unit = 'count' | 'rate' | 'ratio' | 'share' | 'time';

interface Measure<Source = Statistics> {
  unit: Unit;
  of: (statistics: Source) => number | null;
}

const perSecond = (count: number, { wallTime }: Statistics): number | null =>
  wallTime > 0 ? count / wallTime : null;

/** These need a display. */
export const SCREEN_MEASURES = {
  screenDelay: { unit: 'time', of: ({ screen }) => screen && screen.delay },
  shownFps: { unit: 'rate', of: ({ screen }) => screen && screen.shownFps },
  animationError: { unit: 'time', of: ({ screen }) => screen && screen.animationError },
  dropped: {
    unit: 'share',
    of: ({ screen }) => screen && screen.dropped / (screen.dropped + screen.shown),
  },
  torn: { unit: 'share', of: ({ screen }) => screen && screen.torn / screen.shown },
  repeats: { unit: 'count', of: ({ screen }) => screen && screen.repeats },
} satisfies Record<string, Measure<Pick<Statistics, 'screen'>>>;

/** The numbers that the statistics, the comparison and the sweep show. */
export const MEASURES = {
  fps: { unit: 'rate', of: (s) => perSecond(s.frames, s) },
  lowFps: { unit: 'rate', of: (s) => s.frameTimes.lowFps },
  lowestFps: { unit: 'rate', of: (s) => s.frameTimes.lowestFps },
  median: { unit: 'time', of: (s) => s.frameTimes.median },
  percentile95: { unit: 'time', of: (s) => s.frameTimes.percentile95 },
  percentile99: { unit: 'time', of: (s) => s.frameTimes.percentile99 },
  longest: { unit: 'time', of: (s) => s.frameTimes.longest },
  hitches: { unit: 'count', of: (s) => s.hitches },
  ticksPerSecond: { unit: 'rate', of: (s) => perSecond(s.ticks, s) },
  ticksPerFrame: { unit: 'ratio', of: (s) => s.ticks / s.frames },
  noTick: { unit: 'share', of: (s) => s.framesWithoutTick / s.frames },
  severalTicks: { unit: 'share', of: (s) => s.framesWithSeveralTicks / s.frames },
  uneven: { unit: 'share', of: (s) => s.unevenShare },
  inputDelay: { unit: 'time', of: (s) => s.inputDelay },
  clampedFrames: { unit: 'count', of: (s) => s.clampedFrames },
  lostTime: { unit: 'time', of: (s) => s.lostTime },
  ...SCREEN_MEASURES,
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof MEASURES;

/** The measures that need nothing but the starts of the frames. */
export const FRAME_FIGURES = [
  'median',
  'percentile95',
  'percentile99',
  'longest',
  'fps',
  'lowFps',
  'lowestFps',
] as const;

export const NO_VALUE = '–';

const FORMATS: Record<Unit, (value: number) => string> = {
  count: (value) => formatNumber(value, 0),
  rate: (value) => formatFixed(value, 1),
  ratio: (value) => formatFixed(value, 2),
  share: formatShare,
  time: (value) => (value < 10 ? formatMs(value, value < 0.1 ? 2 : 0) : formatDuration(value)),
};

export function formatMeasure(id: MeasureId, value: number | null): string {
  return value === null ? NO_VALUE : FORMATS[MEASURES[id].unit](value);
}

/** The value that `formatMeasure` shows, after its rounding. */
function asShown({ unit }: Measure, value: number): number {
  const text = FORMATS[unit](value);
  const scale = unit === 'share' ? 100 : text.endsWith('ms') ? 1e3 : 1;
  return Number(text.replace(/[^\d.]/g, '')) / scale;
}

/** The difference between the two as they are shown, so that a row adds up. Null if there is none. */
export function formatDifference(
  id: MeasureId,
  before: number | null,
  after: number | null,
  inPoints: (points: string) => string,
): string | null {
  if (before === null || after === null) return NO_VALUE;
  const measure = MEASURES[id];
  const difference = asShown(measure, after) - asShown(measure, before);
  if (difference === 0) return null;
  const size = Math.abs(difference);
  const text =
    measure.unit === 'share' ? inPoints(formatNumber(size * 100)) : formatMeasure(id, size);
  return (difference > 0 ? '+' : '−') + text;
}
