import { printable } from '../../i18n/format.ts';
import type { Capture } from './capture.ts';
import { CaptureBuilder, isFrameTime, NO_IDENTITY, SkipCounter } from './capture-builder.ts';
import type { StreamDraft } from './capture-builder.ts';
import { MAX_JSON_CHARACTERS } from './limits.ts';
import { MeasuredColumns } from './measured.ts';
import { refusal, warning } from './messages.ts';
import { parseNumber } from './number-column.ts';
import { columnKey } from './header.ts';
import { checkAssumedUnit } from './unit.ts';

/** Comments, and the fence around text copied from a chat. No line of JSON starts like these. */
const withoutWrapping = (text: string): string => text.replace(/^(\/\/|```).*/gm, '');

/** Stricter than a first bracket, so that a title such as "[2024-05-01] Mirage" is not JSON. */
export const looksLikeJson = (start: string): boolean =>
  /^\s*(\{\s*("|\}|$)|\[\s*([[\]{"]|-?[\d.]+\s*[,\]]))/.test(withoutWrapping(start));

function field(value: unknown, key: string): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  return Object.entries(value).find(([name]) => columnKey(name) === key)?.[1];
}

async function parseJson(pieces: AsyncIterable<string>): Promise<unknown> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_JSON_CHARACTERS)
      throw refusal((m) => m.jsonTooLarge(MAX_JSON_CHARACTERS));
  }
  try {
    return JSON.parse(withoutWrapping(text));
  } catch (error) {
    throw refusal((m) =>
      m.brokenJson(printable(error instanceof Error ? error.message.replace(/\s+/g, ' ') : '')),
    );
  }
}

function numberIn(entry: unknown): number {
  if (typeof entry === 'string') return parseNumber(entry);
  return typeof entry === 'number' ? entry : NaN;
}

function addEntries(
  capture: CaptureBuilder,
  stream: StreamDraft,
  entries: unknown[],
  readings?: unknown,
  cellsAt?: (index: number) => string[],
): void {
  const skips = new SkipCounter();
  entries.forEach((entry, index) => {
    const ms = numberIn(entry);
    if (isFrameTime(ms))
      capture.addFrame(
        stream,
        ms,
        Array.isArray(readings) ? numberIn(readings[index]) : NaN,
        cellsAt?.(index),
      );
    else {
      skips.add(index + 1);
      stream.afterSkips.push(stream.timesMs.length);
    }
  });
  if (skips.count > 0) {
    capture.warnings.push(warning((m) => m.skippedEntries(skips.count, skips.places)));
  }
}

/** A run's arrays, side by side, are PresentMon's columns. Those that were not recorded are null or empty. */
function asTable(data: unknown): {
  measured: MeasuredColumns;
  cellsAt: (index: number) => string[];
} {
  const arrays = Object.entries(data ?? {}).filter(
    (entry): entry is [string, unknown[]] => Array.isArray(entry[1]) && entry[1].length > 0,
  );
  const names = arrays.map(([name]) => columnKey(name));
  const measured = new MeasuredColumns(
    (...keys) => keys.map((key) => names.indexOf(key)).find((column) => column >= 0) ?? -1,
  );
  function cellsAt(index: number): string[] {
    const cells: string[] = [];
    for (const column of measured.columns) cells[column] = String(arrays[column]![1][index]);
    return cells;
  }
  return { measured, cellsAt };
}

/** CapFrameX's JSON, in which each run is a stream, or a bare array of times in ms. */
export async function readJsonCapture(pieces: AsyncIterable<string>): Promise<Capture> {
  const root = await parseJson(pieces);
  const capture = new CaptureBuilder();
  if (Array.isArray(root) && root.some(isFrameTime)) {
    const stream = capture.addStream(NO_IDENTITY);
    addEntries(capture, stream, root);
    checkAssumedUnit(stream.timesMs, capture);
    return capture.finish('list');
  }

  const runs = field(root, 'runs');
  if (!Array.isArray(runs)) {
    const isScenario = ['tickrate', 'frametimes', 'cvars'].some((key) => field(root, key));
    throw refusal((m) => (isScenario ? m.scenarioJson : m.unrelatedJson));
  }
  const name = field(field(root, 'info'), 'processname');
  const application = typeof name === 'string' ? name.trim().normalize() : '';
  capture.clock = { marks: 'either', unit: 1e3, recorder: 'CapFrameX' };
  runs.forEach((run, index) => {
    const data = field(run, 'capturedata');
    const { measured, cellsAt } = asTable(data);
    const stream = capture.addStream({ ...NO_IDENTITY, application }, measured);
    const [entries, readings] = [field(data, 'msbetweenpresents'), field(data, 'timeinseconds')];
    if (Array.isArray(entries) && entries.length > 0)
      addEntries(capture, stream, entries, readings, cellsAt);
    else capture.warnings.push(warning((m) => m.emptyRun(index + 1)));
  });
  return capture.finish('CapFrameX');
}
