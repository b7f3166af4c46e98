import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../../../timeline/key.ts';
import type { TrackMessages } from '../../../timeline/messages.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import { frameColumns, greatestOf } from './frame-columns.ts';
import { hostsOnScale, type Drawing, type Track } from '../../../timeline/tracks/track.ts';

const HEIGHT = 26;
const TICK_BOX = { top: 8, height: 18 };
export const TICK_PIXELS = 4;
const MARKED_FROM_PIXELS = 9;
const LABELLED_FROM_PIXELS = 22;

export const ticksTrack: Track = {
  hasData: () => true,
  height: () => HEIGHT,
  draw(source, plot, m) {
    if (plot.hasRoom(source.host.ticks, TICK_PIXELS)) {
      const { ticks } = source.host;
      const marked = plot.canMark(ticks) && plot.hasRoom(ticks, MARKED_FROM_PIXELS);
      const sign: KeyEntry = marked
        ? { text: m.finalTick, sign: 'triangle', colour: 'ink', part: 'final-tick' }
        : { text: m.finalTick, sign: 'box', colour: 'stage-server', part: 'final-tick' };
      return {
        caption: m.captions.ticks,
        key: [sign],
        shapes: drawTicks(source.host, plot, marked, m),
      };
    }
    return drawTickCounts(source.host, plot.coarser(), hostsOnScale(source), m);
  },
};

function drawTicks(host: HostTrace, plot: Plot, marked: boolean, m: TrackMessages): Shape[] {
  const { start, end, final, serverTick } = host.ticks.columns;
  const { top, height } = TICK_BOX;
  const finals: number[] = [];
  const others: number[] = [];
  const markers: number[][] = [];
  const placer = new LabelPlacer(plot.width);
  const labelled = plot.hasRoom(host.ticks, LABELLED_FROM_PIXELS);
  for (const row of plot.allRows(host.ticks)) {
    const left = plot.clippedX(start.at(row));
    const next = row + 1 < host.ticks.length ? plot.x(start.at(row + 1)) : Infinity;
    const minRight = Math.max(left + 2, Math.min(next, left + (marked ? 5 : 3)));
    const right = Math.max(minRight, plot.clippedX(end.at(row)));
    if (right < 0 || left > plot.width) continue;
    const isFinal = final.at(row) === 1;
    (isFinal ? finals : others).push(left, top, right - left - 1, height);
    const middle = (Math.max(0, left) + Math.min(plot.width, right) - 1) / 2;
    if (isFinal && marked) markers.push([middle - 3.5, 1, middle + 3.5, 1, middle, 6.5]);
    if (!labelled) continue;

    // With no server running, a tick has no number.
    const number = serverTick.at(row) > 0 ? String(serverTick.at(row)) : '';
    const name = `tick ${number}`.trim();
    const wordings = [...(isFinal && number ? [`${name} · ${m.final}`] : []), name, number];
    const y = top + 13;
    const inside = firstFitting(Math.min(plot.width, right) - Math.max(0, left) - 8, ...wordings);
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
    {
      kind: 'boxes',
      boxes: others,
      fill: 'stage-server',
      opacity: 0.5,
      rounded: true,
      part: 'server',
    },
    { kind: 'boxes', boxes: finals, rounded: true, fill: 'stage-server', part: 'server' },
    { kind: 'lines', lines: markers, fill: 'ink', part: 'final-tick' },
    ...placer.labels,
  ];
}

function drawTickCounts(
  host: HostTrace,
  plot: Plot,
  onScale: HostTrace[],
  m: TrackMessages,
): Drawing {
  const columns = frameColumns(host, plot, 'mostTicks');
  const mostOf = (each: HostTrace): number =>
    greatestOf(each === host ? columns : frameColumns(each, plot, 'mostTicks'));
  const scale = Math.max(2, ...onScale.map(mostOf));
  // As wide as a tick is worth, so that steady ticks join up and do not beat against the pixels.
  const tickPixels = Math.min(2 * TICK_PIXELS, host.tickInterval * plot.pixelsPerSecond);
  const boxes: number[] = [];
  for (const { value: ticks, right } of columns) {
    if (ticks === 0) continue;
    const top = HEIGHT - Math.max(2, (ticks / scale) * HEIGHT);
    addColumn(boxes, right - plot.bucketPixels, right + tickPixels, top, HEIGHT);
  }
  return {
    caption: m.captions.tickCounts,
    key: [
      { text: m.ticksInFrame(mostOf(host)), sign: 'box', colour: 'stage-server', part: 'server' },
    ],
    shapes: [{ kind: 'boxes', boxes, fill: 'stage-server', part: 'server' }],
  };
}
