import {
  displayedFrames,
  firstOpenRow,
  type DisplayedFrame,
} from '../../sim/display/displayed-frames.ts';
import { screenOf } from '../../sim/display/presents.ts';
import type { FrameCalls } from '../../sim/recording/call-log.ts';
import { frameRow, type FrameRow } from '../../sim/recording/frame-row.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { inChunks, RowCursors, WHOLE_RUN, type Exporter, type TimeWindow } from './exporter.ts';

const CSV_COLUMNS = [
  'frame',
  'time',
  'frameTime',
  'states',
  'hostFrameTime',
  'ticks',
  'remainder',
  'nextTick',
  'interpolation',
  'threaded',
  'clientTicks',
  'serverTick',
  'simulatedTicks',
  'commandPackets',
  'serverSends',
  'rendered',
  'quit',
] as const satisfies (keyof FrameRow)[];

/**
 * One line for each frame. A cell is a number, a flag or the engine's own word and never a user's
 * text, so none needs quotes and none can be taken for a formula.
 */
export function csvExporter(host: HostTrace, window: TimeWindow = WHOLE_RUN): Exporter {
  return frameExporter(host, window, `${CSV_COLUMNS.join(',')}\n`, (row) =>
    CSV_COLUMNS.map((name) => (name === 'states' ? row.states.join(' ') : row[name])).join(','),
  );
}

/** One object for each frame. `calls` is emptied as it is written: a `CallRecorder` refills it. */
export function ndjsonExporter(host: HostTrace, calls?: FrameCalls[]): Exporter {
  return frameExporter(host, WHOLE_RUN, '', (row) =>
    JSON.stringify(calls ? Object.assign(row, calls.shift()) : row),
  );
}

/** The rows `from` to `to - 1`. With a display, each also says when it was presented and shown. */
export function* frameRows(host: HostTrace, from: number, to: number): Generator<FrameRow> {
  const hasDisplay = screenOf(host.process) !== null;
  const displayed = displayedFrames(host, from);
  let next = displayed.next().value as DisplayedFrame | undefined;
  for (let index = from; index < to; index++) {
    const row = frameRow(host, index);
    const frame = next?.row === index ? next : undefined;
    if (frame) next = displayed.next().value as DisplayedFrame | undefined;
    if (hasDisplay) {
      row.presentTime = frame?.present ?? null;
      row.shownTime = frame?.screen?.start ?? null;
    }
    yield row;
  }
}

function frameExporter(
  host: HostTrace,
  window: TimeWindow,
  header: string,
  format: (row: FrameRow) => string,
): Exporter {
  const cursors = new RowCursors(window);
  let started = false;
  function* lines(more: boolean): Generator<string> {
    if (!started) yield header;
    started = true;
    const { from, to } = cursors.advance(host.frames, more ? firstOpenRow(host) : Infinity);
    for (const row of frameRows(host, from, to)) yield `${format(row)}\n`;
  }
  return ({ more = false } = {}) => inChunks(lines(more));
}
