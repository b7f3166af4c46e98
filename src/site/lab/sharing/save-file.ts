import { waitFor } from 'xstate';
import { localize } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { writeScenario } from '../../../formats/scenario/compact.ts';
import { chromeTraceExporter } from '../../../formats/export/chrome.ts';
import type { Exporter } from '../../../formats/export/exporter.ts';
import { csvExporter } from '../../../formats/export/frames.ts';
import { EngineTrace } from '../../../sim/recording/host-trace.ts';
import { download } from '../../../ui/controls/download.ts';
import type { TimelineHandle } from '../../../timeline/options.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import { pause, SLICE_MS } from '../../../lab/running/slices.ts';
import type { Lab } from '../../../lab/lab.ts';
import { sharingError, pageMessages } from '../messages.ts';
import { RECORDING_EXTENSION } from '../../../formats/file-kind.ts';
import { writeTraceRecording } from '../../../formats/trace/trace-recording.ts';
import { writeRecording } from './recording.ts';

export type SaveFormat = keyof (typeof pageMessages)['en']['files'];

/** About 200 MB of JSON, which is as much as a trace viewer in a browser takes. */
const MAX_EXPORTED_SPANS = 1_500_000;

function spansWithin(trace: EngineTrace, { from, to }: TimeRange): number {
  return trace.hosts
    .flatMap(({ process }) => process.threads.flatMap(({ lanes }) => lanes))
    .reduce((sum, lane) => sum + lane.rowFrom(to) - lane.rowFrom(from), 0);
}

/** Null if the whole run fits in a Chrome trace, or else `shown`. Throws if that is too much as well. */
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
async function saveTrace(
  lab: Lab,
  kind: 'csv' | 'chrome',
  stem: string,
  signal: AbortSignal,
): Promise<void> {
  const {
    run: { trace },
    selection,
    view,
  } = lab.state;
  if (!(trace instanceof EngineTrace)) return;
  const soFar = trace.complete ? null : { from: trace.startTime, to: trace.endTime };
  const part = (kind === 'chrome' ? stretchToExport(trace, selection ?? view) : null) ?? soFar;
  const window = part ? { start: part.from, end: part.to } : undefined;
  const [exporter, name, type] =
    kind === 'csv'
      ? [csvExporter(trace.hosts[0], window), `${stem}-frames.csv`, 'text/csv']
      : [chromeTraceExporter(trace, window), `${stem}-trace.json`, 'application/json'];
  download(name, await collect(exporter, type, signal));
  if (!part) return;
  const [from, to] = [formatNumber(part.from, 3), formatNumber(part.to, 3)];
  lab.notify({ tone: 'info', text: localize(pageMessages, (m) => m.exportedPart(from, to)) });
}

/** Waits until the runs on screen are those that the controls show. False if a notice says why they never will be. */
async function waitForRuns(lab: Lab, signal: AbortSignal): Promise<boolean> {
  const { notice } = lab.state;
  let asked = lab.state.source;
  const { context } = await waitFor(
    lab.actor,
    (snapshot) => {
      if (!snapshot.matches({ trace: 'computing' })) return snapshot.matches({ pin: 'ready' });
      asked = snapshot.context.source;
      return false;
    },
    { signal },
  );
  if (context.notice !== notice && context.notice?.failed) return false;
  if (context.source !== asked) throw sharingError((m) => m.notSaved);
  // The timeline draws the run.
  await pause(0);
  return true;
}

export async function saveFile(
  lab: Lab,
  kind: SaveFormat,
  picture: () => TimelineHandle,
  signal: AbortSignal,
): Promise<void> {
  const needsRuns = kind !== 'recording' && kind !== 'scenario';
  if (needsRuns && !(await waitForRuns(lab, signal))) return;
  const { stored } = lab;
  const title = stored.scenario
    ? stored.scenario.title
    : stored.name.replace(/(\.(json|gz|tickscope))+$/i, '');
  const stem =
    title
      ?.match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'run';
  switch (kind) {
    case 'recording': {
      const file = stored.scenario
        ? await writeRecording(stored)
        : new Blob(writeTraceRecording({ warnings: [], ...stored, place: lab.place }));
      signal.throwIfAborted();
      return download(stem + RECORDING_EXTENSION, file);
    }
    case 'scenario':
      return (
        stored.scenario &&
        download(`${stem}.json`, writeScenario(stored.scenario), 'application/json')
      );
    case 'csv':
    case 'chrome':
      return saveTrace(lab, kind, stem, signal);
    case 'png':
      return download(`${stem}.png`, await picture().toPng());
    case 'svg':
      return download(`${stem}.svg`, picture().toSvg(), 'image/svg+xml');
  }
}
