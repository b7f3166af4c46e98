import { defineMessages } from '../../../i18n/catalogue.ts';
import { formatDuration, formatNumber } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../../../timeline/key.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import type { Drawing, Explanation } from '../../../timeline/track.ts';
import { frameColumns, greatestOf, hostTrack, tallestFrameNear } from './host-track.ts';
import { explainRemainder } from './remainder.ts';

const HEIGHT = 26;
const TICK_BOX = { top: 8, height: 18 };
const TICK_PIXELS = 4;
const MARKED_FROM_PIXELS = 9;
const LABELLED_FROM_PIXELS = 22;

const messages = defineMessages({
  en: {
    title: 'Ticks',
    caption: 'each moves the game on by one fixed step',
    zoomedOut: 'height: the most ticks in one frame',
    finalKey: 'final tick of its frame',
    final: 'final',
    ticksInFrame: (count: number) => `up to ${formatNumber(count)} a frame`,
    tick: (cost: string, worth: string) => `Takes ${cost} to move the game on by ${worth}.`,
    finalTick: 'The final tick of its frame: only this one may send packets.',
    earlierTick: 'Another tick follows in this frame, so this one sends nothing.',
  },
  zh: {
    title: 'Tick',
    caption: '每个都把游戏推进固定的一步',
    zoomedOut: '高度：单帧最多的 tick 数',
    finalKey: '本帧最后一个 tick',
    final: '最后',
    ticksInFrame: (count) => `每帧最多 ${formatNumber(count)} 个`,
    tick: (cost, worth) => `花 ${cost}，把游戏推进 ${worth}。`,
    finalTick: '本帧的最后一个 tick：只有它可以发包。',
    earlierTick: '本帧后面还有 tick，所以它不发包。',
  },
});
type Messages = (typeof messages)['en'];

export const ticksTrack = hostTrack((source) => {
  const { host } = source;
  const { ticks } = host;
  const m = messages[source.locale];
  return {
    id: 'ticks',
    title: m.title,
    height: HEIGHT,
    // A remote server's ticks lie right under the packets that they read and send.
    place: source.processIndex > 0 ? 'first' : undefined,
    draw(plot) {
      if (!plot.hasRoom(ticks, TICK_PIXELS))
        return drawTickCounts(host, plot.coarser(), source.onScale, m);
      const marked = plot.canMark(ticks) && plot.hasRoom(ticks, MARKED_FROM_PIXELS);
      const sign: KeyEntry = marked
        ? { text: m.finalKey, sign: 'triangle', colour: 'ink', part: 'final-tick' }
        : { text: m.finalKey, sign: 'box', colour: 'stage-server', part: 'final-tick' };
      return { caption: m.caption, key: [sign], shapes: drawTicks(host, plot, marked, m) };
    },
    hit(plot, x) {
      if (!plot.hasRoom(ticks, TICK_PIXELS)) {
        const frame = tallestFrameNear(host, plot, plot.timeAt(x), 'mostTicks');
        if (frame === undefined) return null;
        const { time, end } = host.frames.row(frame);
        return { from: time, to: end, explanation: explainRemainder(source, frame) };
      }
      const row = plot.nearestRow(ticks, plot.timeAt(x));
      if (row === undefined) return null;
      const { start, end, serverTick, final } = ticks.row(row);
      const value = formatDuration(end - start);
      const explanation: Explanation = {
        title: serverTick > 0 ? `tick ${serverTick}` : 'tick',
        stage: 'server',
        value,
        text: m.tick(value, formatDuration(host.tickInterval)),
        note: final ? m.finalTick : m.earlierTick,
        page: 'book/final-tick/',
      };
      return { from: start, to: end, explanation };
    },
  };
});

function drawTicks(host: HostTrace, plot: Plot, marked: boolean, m: Messages): Shape[] {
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

function drawTickCounts(host: HostTrace, plot: Plot, onScale: HostTrace[], m: Messages): Drawing {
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
    caption: m.zoomedOut,
    key: [
      { text: m.ticksInFrame(mostOf(host)), sign: 'box', colour: 'stage-server', part: 'server' },
    ],
    shapes: [{ kind: 'boxes', boxes, fill: 'stage-server', part: 'server' }],
  };
}
