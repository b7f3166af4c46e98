import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { processLabel } from '../../formats/capture/choose-stream.ts';
import type { Analysis } from '../../features/captures/report/analysis.ts';
import type { Comparison } from '../../features/captures/report/figures.ts';
import { formatFps, reportMessages } from '../../features/captures/report/messages.ts';
import type { Finding } from '../../features/captures/report/finding.ts';
import type { CaptureReport } from '../../features/captures/report/report.ts';
import {
  formatCount,
  formatDuration,
  formatFixed,
  formatNumber,
  printable,
} from '../../i18n/format.ts';
import { labelled, wrapped } from '../columns.ts';

const STREAMS_LISTED = 30;

const framesIn = ({ frameTimesMs: { length } }: CaptureStream): string =>
  formatCount(length, 'frame');

/** Which stream was chosen, and how to get the others. Empty if there was no choice. */
export function describeStreams({ streams }: Capture, chosen: CaptureStream): string {
  if (streams.length === 1) return '';
  const label = (stream: CaptureStream): string =>
    `${processLabel(stream) || 'unnamed'}, ${framesIn(stream)}`;
  const others = streams
    .map((stream, index) => [String(index + 1), label(stream)] as const)
    .filter((_, index) => streams[index] !== chosen);
  const more =
    others.length > STREAMS_LISTED ? '  … and more: --format json lists them all.\n' : '';
  return `Chose stream ${streams.indexOf(chosen) + 1} of ${streams.length}: ${label(chosen)}.
For another, use --process NAME_OR_PID or --stream NUMBER:
${labelled(others.slice(0, STREAMS_LISTED))}${more}`;
}

function describeFinding({ title, text, range, chapter }: Finding): string {
  const places = [
    range && `${formatFixed(range.start, 2)} to ${formatFixed(range.end, 2)} s`,
    chapter && `book/${chapter}/`,
  ].filter(Boolean);
  const see = places.length > 0 ? `  See ${places.join(', and ')}\n` : '';
  return `${title.en}\n${wrapped(text.en)}${see}`;
}

const m = reportMessages.en;
const heading = (text: string): string => `== ${text} ==\n`;

export function describeReport(stream: CaptureStream, report: CaptureReport): string {
  const { figures, findings, screen, unknowns } = report;
  const { refreshHz, fileHz, isVariable } = screen;
  const source = refreshHz === fileHz ? 'from the file' : 'as given';
  const facts = [
    `1% low ${formatFps(figures.low1Fps)}`,
    `0.1% low ${formatFps(figures.low01Fps)}`,
    refreshHz && `screen ${formatNumber(refreshHz, 2)} Hz (${source})`,
    isVariable && 'variable refresh',
  ];
  const top = `${processLabel(stream) || 'Capture'}: ${framesIn(stream)} in ${formatDuration(stream.totalMs / 1e3)}, ${formatNumber(figures.fps)} fps on average
${facts.filter(Boolean).join(', ')}\n`;
  const body = findings.map((finding, index) => {
    const { section } = finding;
    const opens = section !== 'lead' && section !== findings[index - 1]?.section;
    return (opens ? heading(m.sections[section]) : '') + describeFinding(finding);
  });
  const asked = refreshHz
    ? ''
    : '  Give it with --refresh HZ, and add --vrr for G-Sync or FreeSync.\n';
  const notes = unknowns.map(({ en }, index) => wrapped(en) + (index === 0 ? asked : ''));
  return [top, ...body, heading(m.sections.unknowns) + notes.join('')].join('\n');
}

export function describeComparison(
  names: [before: string, after: string],
  comparison: Comparison,
): string {
  const { verdict, rows, notes } = comparison;
  const width = Math.max(m.before.length, ...rows.map(({ before }) => before.en.length));
  const cells = (before: string, after: string): string => `${before.padEnd(width)}  ${after}`;
  const table = labelled([
    ['', cells(m.before, m.after)],
    ...rows.map(({ label, before, after, change }) => {
      return [label.en, cells(before.en, change ? `${after.en} (${change})` : after.en)] as const;
    }),
  ]);
  const [before, after] = names.map(printable);
  return `Before: ${before}\nAfter:  ${after}\n\n${wrapped(verdict.en)}\n${table}\n${notes.map(({ en }) => wrapped(en)).join('')}`;
}

/** `pacing` and `measured` of `--format json`. */
export function analysisFields(analysis: Analysis): Record<string, Record<string, number | null>> {
  const { low1Fps, low01Fps, spikes, spikePeriodSeconds, shown, typical } = analysis;
  // Measurements are kept in single precision, whose last digit is noise.
  const tidy = (value: number | undefined, digits = 13): number | null =>
    value === undefined ? null : Number(value.toPrecision(digits));
  return {
    pacing: {
      low1Fps: tidy(low1Fps),
      low01Fps: tidy(low01Fps),
      spikes: spikes.length,
      spikePeriodSeconds: tidy(spikePeriodSeconds, 6),
    },
    measured: {
      shownFrames: shown?.count ?? null,
      medianUntilShownMs: tidy(typical.untilShownMs, 6),
      medianGpuBusyMs: tidy(typical.gpuBusyMs, 6),
    },
  };
}

/** The fields of `--format json`. Totals lose the noise of summing, far below what any tool records. */
export function streamFields(stream: CaptureStream): Record<string, string | number | null> {
  const { application, pid, swapChain, frameTimesMs, totalMs, maxMs } = stream;
  const tidy = (ms: number): number => Number(ms.toPrecision(13));
  const frames = frameTimesMs.length;
  return { application, pid, swapChain, frames, totalMs: tidy(totalMs), maxMs: tidy(maxMs) };
}
