import type { CaptureFormat } from './capture.ts';
import { isFrameTime, type CaptureBuilder, type StreamDraft } from './capture-builder.ts';
import { clockReader, findClock } from './clock-column.ts';
import { MeasuredColumns } from './measured.ts';
import type { Recorder } from './messages.ts';
import { NumberColumn, parseNumber } from './number-column.ts';
import type { Header } from './header.ts';
import type { TableDetector } from './table.ts';
import { checkAssumedUnit } from './unit.ts';

/** In order of preference: the columns to add up, and the milliseconds in their unit. */
const TIME_COLUMNS: [keys: string[], msPerUnit: number][] = [
  [['msbetweenpresents'], 1],
  [['frametime'], 1],
  [['msbetweenappstart'], 1],
  [['cpubusy', 'cpuwait'], 1],
  [['mscpubusy', 'mscpuwait'], 1],
  [['frametimems'], 1],
  [['frametimesms'], 1],
  [['frametimeus'], 1e-3],
  [['frametimeseconds'], 1e3],
  [['frametimes'], 1],
];

export const isUnnamed = (application: string): boolean => /^(<.*>)?$/.test(application);

function formatOf(header: Header): CaptureFormat {
  if (header.has('gpu', 'cpu', 'resolution')) return 'FrameView';
  if (header.has('hostframetime')) return 'Tickscope';
  if (header.has('motherboard')) return 'OCAT';
  return header.has('processid') ? 'PresentMon' : 'table';
}

function recorderOf(header: Header): Recorder {
  const format = formatOf(header);
  if (format === 'FrameView' || format === 'OCAT' || format === 'PresentMon') return format;
  return header.has('msbetweenpresents') ? 'PresentMon' : 'other';
}

const identityColumns = (header: Header): [name: number, pid: number, chain: number] => [
  header.find('application'),
  header.find('processid'),
  header.find('swapchainaddress'),
];

const cellAt = (cells: string[], column: number): string =>
  column < 0 ? '' : (cells[column]?.trim() ?? '');

/** Finds the stream of a row: a process id and a swap chain, however they are spelled. */
function streamFinder(
  header: Header,
  capture: CaptureBuilder,
  measured: MeasuredColumns,
): (cells: string[]) => StreamDraft | undefined {
  const [nameColumn, pidColumn, chainColumn] = identityColumns(header);
  const streams = new Map<string, StreamDraft>();
  let previous: { name: string; pid: string; chain: string; stream: StreamDraft } | undefined;

  return (cells) => {
    const name = cellAt(cells, nameColumn);
    const pidText = cellAt(cells, pidColumn);
    const chain = cellAt(cells, chainColumn);
    if (
      previous &&
      previous.pid === pidText &&
      previous.chain === chain &&
      previous.name === name
    ) {
      return previous.stream;
    }
    // A spreadsheet may have written 27396 as 27,396 or 27396.0.
    const pid = pidText ? parseNumber(pidText.replace(/[.,](?=\d{3}(\D|$))/g, '')) : null;
    if (pid !== null && !Number.isInteger(pid)) return undefined;
    const application = name.normalize();
    const key = `${pid ?? application} ${chain.replace(/^0x0*/i, '')}`.toLowerCase();
    const stream =
      streams.get(key) ??
      capture.addStream({ application, pid, swapChain: chain || null }, measured);
    streams.set(key, stream);
    if (isUnnamed(stream.application) && !isUnnamed(application)) stream.application = application;
    previous = { name, pid: pidText, chain, stream };
    return stream;
  };
}

/** The tools do not quote a name such as "Warhammer 40,000.exe", which shifts the rest of its row. */
function rejoinName(cells: string[], chainColumn: number, delimiter: string): string[] {
  const isAddress = (cell = ''): boolean => /^\s*0x/i.test(cell);
  if (chainColumn < 0 || isAddress(cells[chainColumn])) return cells;
  const shift = cells.slice(chainColumn).findIndex(isAddress);
  if (shift < 0) return cells;
  return [cells.slice(0, shift + 1).join(delimiter), ...cells.slice(shift + 1)];
}

/** PresentMon's table, which OCAT, CapFrameX and FrameView write too, or any part of it. */
export const detectPresentTable: TableDetector = (header, capture) => {
  const found = TIME_COLUMNS.find(([keys]) => header.has(...keys));
  // "Frame times, Mirage" is a title.
  if (!found || (found[0][0] === 'frametimes' && header.names[1]?.startsWith(' ')))
    return undefined;
  const [keys, unit] = found;
  const timeColumns = keys.map((key) => header.find(key));
  // "Frame time (s)" and "Frame times" have the same key.
  const isInSeconds =
    /[([]s[)\]]/i.test(header.names[timeColumns[0] ?? 0] ?? '') || formatOf(header) === 'Tickscope';
  const msPerUnit = isInSeconds ? 1e3 : unit;
  const isUnitAssumed = /^frametimes?$/.test(keys[0] ?? '') && formatOf(header) === 'table';
  const [, , chainColumn] = identityColumns(header);
  const typeColumn = header.find('frametype');
  const multiplierColumn = header.find('framegenmultiplier');
  const numbers = new NumberColumn();
  const measured = new MeasuredColumns((...names) => header.find(...names));
  const streamOf = streamFinder(header, capture, measured);
  const column = findClock(header, keys[0] === 'msbetweenpresents');
  const clock = column && { ...column, recorder: recorderOf(header) };
  capture.clock = clock;
  const readClock = clockReader(clock);
  let lastStream: StreamDraft | undefined;

  const isGenerated = (cells: string[]): boolean =>
    (typeColumn >= 0 && !/^(application|frame ?type|n\/?a|)$/i.test(cellAt(cells, typeColumn))) ||
    (multiplierColumn >= 0 && parseNumber(cellAt(cells, multiplierColumn)) > 1);

  return {
    timeColumns,
    otherColumns: [
      ...identityColumns(header),
      typeColumn,
      multiplierColumn,
      clock?.column ?? -1,
      ...measured.columns,
    ],
    addRow(row, line) {
      const cells = rejoinName(row, chainColumn, header.delimiter);
      let ms = 0;
      for (const column of timeColumns) ms += numbers.read(cells[column], line) * msPerUnit;
      const generated = isGenerated(cells);
      const stream = isFrameTime(ms) || generated ? streamOf(cells) : undefined;
      if (!stream) return false;
      if (generated) stream.generatedFrames++;
      const reading = readClock(cells);
      // PresentMon gives a frame that the driver made either no time, or its present's row again.
      const isRepeat =
        stream.generatedFrames > stream.generatedLeftOut &&
        reading === stream.readings.at(-1) &&
        ms === stream.timesMs.at(-1);
      if (isRepeat || !isFrameTime(ms)) stream.generatedLeftOut++;
      else capture.addFrame(stream, ms, reading, cells);
      lastStream = stream;
      return true;
    },
    finish() {
      numbers.refuseIfAmbiguous();
      if (isUnitAssumed && lastStream) checkAssumedUnit(lastStream.timesMs, capture);
      return formatOf(header);
    },
  };
};
