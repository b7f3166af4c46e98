// A capture in a few numbers, and two captures side by side.
import { programName } from '../../../formats/capture/choose-stream.ts';
import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { formatNumber, formatShare } from '../../../i18n/format.ts';
import type { Analysis } from './analysis.ts';
import { formatFps, formatRoughMs, reportMessages, type ReportMessages } from './messages.ts';

/** What the file does not say is undefined. */
export interface Figures {
  fps: number;
  low1Fps: number;
  low01Fps: number;
  spikesPerMinute: number;
  longestMs: number;
  shownShare: number | undefined;
  untilShownMs: number | undefined;
  gpuBusyMs: number | undefined;
}

export function figuresOf(analysis: Analysis): Figures {
  const { fps, low1Fps, low01Fps, spikes, stream, shown, typical } = analysis;
  return {
    fps,
    low1Fps,
    low01Fps,
    spikesPerMinute: (spikes.length * 60_000) / stream.totalMs,
    longestMs: stream.maxMs,
    shownShare: shown && shown.count / shown.of,
    untilShownMs: typical.untilShownMs,
    gpuBusyMs: typical.gpuBusyMs,
  };
}

/** How each is written, and whether more is better (1) or worse (-1). One frame decides those with 0. */
const ROWS: [figure: keyof Figures, format: (value: number) => string, sign: number][] = [
  ['fps', formatFps, 1],
  ['low1Fps', formatFps, 1],
  ['low01Fps', formatFps, 0],
  ['spikesPerMinute', formatNumber, -1],
  ['longestMs', formatRoughMs, 0],
  ['shownShare', formatShare, 1],
  ['untilShownMs', formatRoughMs, -1],
  ['gpuBusyMs', formatRoughMs, -1],
];
/** Two captures of one setup differ by about this share, and by this time. */
const NOISE = { share: 0.05, ms: 0.5 };

export type Change = 'better' | 'worse';

export interface Comparison {
  verdict: Localized;
  rows: { label: Localized; before: Localized; after: Localized; change: Change | undefined }[];
  notes: Localized[];
}

/** Spikes are counted, so a few more or fewer are chance: the gap must pass two standard deviations. */
function spikesDiffer(before: Analysis, after: Analysis): boolean {
  const count = before.spikes.length + after.spikes.length;
  const share = before.stream.totalMs / (before.stream.totalMs + after.stream.totalMs);
  return (
    Math.abs(before.spikes.length - count * share) > 2 * Math.sqrt(count * share * (1 - share))
  );
}

export function compareCaptures(before: Analysis, after: Analysis): Comparison {
  const say = (words: (m: ReportMessages) => string): Localized => localize(reportMessages, words);
  const [old, now] = [figuresOf(before), figuresOf(after)];
  const canJudge = [before, after].every(({ stream, pace }) => stream.isWhole && pace.isLongEnough);

  const rows = ROWS.flatMap(([figure, format, sign]) => {
    const [from, to] = [old[figure], now[figure]];
    if (from === undefined && to === undefined) return [];
    const growth = (to ?? NaN) - (from ?? NaN);
    const differs =
      Math.abs(growth) > Math.max(NOISE.share * from!, figure.endsWith('Ms') ? NOISE.ms : 0) &&
      (figure !== 'spikesPerMinute' || spikesDiffer(before, after));
    const change: Change = growth * sign > 0 ? 'better' : 'worse';
    const cell = (value: number | undefined): Localized =>
      say((m) => (value === undefined ? m.notRecorded : format(value)));
    return {
      label: say((m) => m.figures[figure]),
      before: cell(from),
      after: cell(to),
      change: canJudge && differs && sign !== 0 ? change : undefined,
    };
  });
  const pacerCell = ({ pacer }: Analysis): Localized => say((m) => m.pacers[pacer ?? 'unknown']);
  const [label, change] = [say((m) => m.pacedBy), undefined];
  if (before.pacer ?? after.pacer) {
    rows.push({ label, before: pacerCell(before), after: pacerCell(after), change });
  }

  const [one, other] = [before, after].map(({ stream }) => programName(stream.application));
  return {
    verdict: localize(reportMessages, (m, locale) => {
      const named = (change: Change): string[] =>
        rows.filter((row) => row.change === change).map(({ label }) => label[locale]);
      return canJudge ? m.changes(named('better'), named('worse')) : m.cannotJudge;
    }),
    rows,
    notes: [
      ...(one && other && one !== other ? [say((m) => m.otherProgram)] : []),
      ...(before.refreshMs === after.refreshMs ? [] : [say((m) => m.otherScreen)]),
      say((m) => m.sameScene),
    ],
  };
}
