import { localize } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { writeScenario } from '../../../formats/scenario/compact.ts';
import { chromeTraceExporter } from '../../../formats/export/chrome.ts';
import type { Exporter } from '../../../formats/export/exporter.ts';
import { csvExporter } from '../../../formats/export/frames.ts';
import type { EngineTrace } from '../../../sim/recording/host-trace.ts';
import { download } from '../../../ui/controls/download.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import { pause, SLICE_MS } from '../../../lab/running/slices.ts';
import type { Lab } from '../../../lab/lab.ts';
import { sharingError, sharingMessages } from './messages.ts';
import { RECORDING_EXTENSION } from '../../../formats/file-kind.ts';
import { writeRecording } from './recording.ts';
import { underNotice } from './under-notice.ts';

export type SaveFormat = keyof (typeof sharingMessages)['en']['files'];

export interface Picture {
  toSvg: () => string;
  toPng: () => Promise<Blob>;
}

/** About 200 MB of JSON, which is as much as a trace viewer in a browser takes. */
const MAX_EXPORTED_SPANS = 1_500_000;

function spansWithin(trace: EngineTrace, { from, to }: TimeRange): number {
  return trace.hosts
    .flatMap(({ process }) => process.threads.flatMap(({ lanes }) => lanes))
    .reduce((sum, lane) => sum + lane.rowFrom(to) - lane.rowFrom(from), 0);
}

/** Null if the whole run fits in a Chrome trace. Otherwise the selection or the view has to. */
export function stretchToExport(
  trace: EngineTrace,
  shown: TimeRange,
  maxSpans = MAX_EXPORTED_SPANS,
): TimeRange | null {
  if (trace.spanCount <= maxSpans) return null;
  const spans = spansWithin(trace, shown);
  if (spans <= maxSpans) return shown;
  throw sharingError((m) => m.tooManySpans(formatNumber(spans), formatNumber(maxSpans)));
}

async function collect(exporter: Exporter, type: string, signal: AbortSignal): Promise<Blob> {
  const parts: Blob[] = [];
  let pending: string[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const piece of exporter()) {
    pending.push(piece);
    if (performance.now() < deadline) continue;
    parts.push(new Blob(pending));
    pending = [];
    await pause(0);
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
  return new Blob([...parts, ...pending], { type });
}

/** Saves a stretch of the trace, or all that there is, and says so if that is not the whole run. */
async function saveTrace(lab: Lab, kind: 'csv' | 'chrome', stem: string): Promise<void> {
  const {
    run: { trace },
    selection,
    view,
  } = lab.state;
  const soFar = trace.complete ? null : { from: trace.startTime, to: trace.endTime };
  const part = (kind === 'chrome' ? stretchToExport(trace, selection ?? view) : null) ?? soFar;
  const window = part ? { start: part.from, end: part.to } : undefined;
  const [exporter, name, type] =
    kind === 'csv'
      ? [csvExporter(trace.hosts[0], window), `${stem}-frames.csv`, 'text/csv']
      : [chromeTraceExporter(trace, window), `${stem}-trace.json`, 'application/json'];
  const file = await underNotice(lab, 'exporting', (signal) => collect(exporter, type, signal));
  if (!file) return;
  download(name, file);
  if (!part) return;
  const [from, to] = [formatNumber(part.from, 3), formatNumber(part.to, 3)];
  lab.notify({ tone: 'info', text: localize(sharingMessages, (m) => m.exportedPart(from, to)) });
}

export async function saveFile(lab: Lab, kind: SaveFormat, picture: Picture): Promise<void> {
  const { scenario } = lab.state;
  const stem =
    scenario.title
      ?.match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'run';
  switch (kind) {
    case 'recording':
      return download(stem + RECORDING_EXTENSION, await writeRecording(lab.stored));
    case 'scenario':
      return download(`${stem}.json`, writeScenario(scenario), 'application/json');
    case 'csv':
    case 'chrome':
      return saveTrace(lab, kind, stem);
    case 'png':
      return download(`${stem}.png`, await picture.toPng());
    case 'svg':
      return download(`${stem}.svg`, picture.toSvg(), 'image/svg+xml');
  }
}
