import type { HostTrace } from '../../../trace/host-trace.ts';
import type { TrackMessages } from '../messages.ts';
import { addColumn, type Plot } from '../plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../shapes.ts';
import { frameColumns } from './frame-columns.ts';
import { hostsOnScale, type Track } from './track.ts';

const HEIGHT = 26;
export const TICK_BOX = { top: 8, height: 18 };
export const TICK_PIXELS = 4;
const MARKED_FROM_PIXELS = 9;
const LABELLED_FROM_PIXELS = 22;

export const ticksTrack: Track = {
  hasData: () => true,
  height: () => HEIGHT,
  draw(source, plot, m) {
    if (plot.hasRoom(source.host.ticks, TICK_PIXELS)) {
      return { caption: m.captions.ticks, shapes: drawTicks(source.host, plot, m) };
    }
    const shapes = drawTickCounts(source.host, plot, hostsOnScale(source), m);
    return { caption: m.captions.tickCounts, shapes };
  },
};

function drawTicks(host: HostTrace, plot: Plot, m: TrackMessages): Shape[] {
  const { start, end, final, serverTick } = host.ticks.columns;
  const { top, height } = TICK_BOX;
  const finals: number[] = [];
  const others: number[] = [];
  const markers: number[][] = [];
  const placer = new LabelPlacer(plot.width);
  const marked = plot.hasRoom(host.ticks, MARKED_FROM_PIXELS);
  const labelled = plot.hasRoom(host.ticks, LABELLED_FROM_PIXELS);
  for (const row of plot.allRows(host.ticks)) {
    const left = plot.clippedX(start.at(row));
    const right = Math.max(left + (marked ? 4 : 3), plot.clippedX(end.at(row)));
    if (right < 0 || left > plot.width) continue;
    const isFinal = final.at(row) === 1;
    (isFinal ? finals : others).push(left, top, right - left - 1, height);
    const middle = (Math.max(0, left) + Math.min(plot.width, right) - 1) / 2;
    if (isFinal && marked) markers.push([middle - 3.5, 1, middle + 3.5, 1, middle, 6.5]);
    if (!labelled) continue;

    // With no server running, a tick has no number.
    const number = serverTick.at(row) > 0 ? String(serverTick.at(row)) : '';
    const name = `tick ${number}`.trim();
    const wordings = [...(isFinal ? [`${name} · ${m.final}`] : []), name, number];
    const y = top + 13;
    const inside = firstFitting(Math.min(plot.width, right) - Math.max(0, left) - 8, ...wordings);
    const next = row + 1 < host.ticks.length ? plot.x(start.at(row + 1)) : Infinity;
    const beside = firstFitting(Math.min(next, plot.width) - right - 8, ...wordings);
    if (inside && inside.length >= (beside?.length ?? 0)) {
      placer.place({
        x: middle,
        y,
        text: inside,
        fill: isFinal ? 'on-stage' : 'ink',
        anchor: 'middle',
      });
    } else if (beside) placer.place({ x: right + 4, y, text: beside, fill: 'stage-server-text' });
  }
  return [
    { kind: 'boxes', boxes: others, fill: 'stage-server', opacity: 0.5, part: 'server' },
    { kind: 'boxes', boxes: finals, fill: 'stage-server', part: 'server' },
    { kind: 'lines', lines: markers, fill: 'ink', part: 'final-tick' },
    ...placer.labels,
  ];
}

function drawTickCounts(
  host: HostTrace,
  plot: Plot,
  onScale: HostTrace[],
  m: TrackMessages,
): Shape[] {
  const { ticks, time } = host.frames.columns;
  const columns = frameColumns(host, plot, 'mostTicks');
  const mostOf = (each: HostTrace): number =>
    (each === host ? columns : frameColumns(each, plot, 'mostTicks')).reduce(
      (most, { row }) => Math.max(most, each.frames.columns.ticks.at(row)),
      0,
    );
  const scale = Math.max(2, ...onScale.map(mostOf));
  const boxes: number[] = [];
  for (const { row, right } of columns) {
    if (ticks.at(row) === 0) continue;
    const top = HEIGHT - Math.max(2, (ticks.at(row) / scale) * HEIGHT);
    addColumn(boxes, plot.bucketX(time.at(row)), right, top, HEIGHT);
  }
  const most = mostOf(host);
  const tallest = columns.find(({ row }) => ticks.at(row) === most);
  const placer = new LabelPlacer(plot.width);
  const label = {
    y: 9,
    text: m.ticksInFrame(most),
    fill: 'stage-server-text',
    halo: true,
  } as const;
  if (tallest) placer.placeBeside({ ...label, x: most > 1 ? tallest.right : 0 }, most > 1 ? 5 : 2);
  return [{ kind: 'boxes', boxes, fill: 'stage-server', part: 'server' }, ...placer.labels];
}
