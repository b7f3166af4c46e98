import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { processLabel } from '../../formats/capture/choose-stream.ts';
import type { Finding } from '../../features/captures/report/finding.ts';
import type { CaptureReport } from '../../features/captures/report/report.ts';
import { formatCount, formatDuration, formatFixed, formatNumber } from '../../i18n/format.ts';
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
  const place = range
    ? `${formatFixed(range.start, 2)} to ${formatFixed(range.end, 2)} s, and `
    : '';
  return `${title.en}\n${wrapped(text.en)}  See ${place}book/${chapter}/\n`;
}

export function describeReport(stream: CaptureStream, report: CaptureReport): string {
  const { fps, tickrate, ticks } = report.summary;
  const heading = `${processLabel(stream) || 'Capture'}: ${framesIn(stream)} in ${formatDuration(stream.totalMs / 1e3)}, ${formatNumber(fps)} fps on average
Replayed at ${formatNumber(tickrate, 2)} tick: ${formatCount(ticks, 'tick')}\n`;
  const caveat = `What a capture cannot tell\n${wrapped(report.caveat.en)}`;
  return [heading, ...report.findings.map(describeFinding), caveat].join('\n');
}

/** The fields of `--format json`. Totals lose the noise of summing, far below what any tool records. */
export function streamFields(stream: CaptureStream): Record<string, string | number | null> {
  const { application, pid, swapChain, frameTimesMs, totalMs, maxMs } = stream;
  const tidy = (ms: number): number => Number(ms.toPrecision(13));
  const frames = frameTimesMs.length;
  return { application, pid, swapChain, frames, totalMs: tidy(totalMs), maxMs: tidy(maxMs) };
}
