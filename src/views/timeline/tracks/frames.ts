import { formatDuration } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../trace/host-trace.ts';
import { isHitch } from '../../../trace/landmarks.ts';
import type { TrackMessages } from '../messages.ts';
import type { Plot } from '../plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../shapes.ts';
import { FRAME_PIXELS } from './frame-columns.ts';
import { drawFrameTimes } from './frame-times.ts';
import { drawSpanRow } from './span-row.ts';
import { hostsOnScale, type Track, type TrackSource } from './track.ts';

const HEIGHT = 40;
export const STRIP = { top: 17, height: 22 };
/** Painted over each other, these depths leave the colour of the stage at work. */
export const STRIP_DEPTHS = [0, 1, 2, 3];
const LABELLED_FROM_PIXELS = 26;

export const framesTrack: Track = {
  hasData: () => true,
  height: () => HEIGHT,
  draw(source, plot, m) {
    if (!plot.hasRoom(source.host.frames, FRAME_PIXELS)) {
      const shapes = drawFrameTimes(source.host, plot, HEIGHT, hostsOnScale(source));
      return { caption: m.captions.frameTimes, shapes };
    }
    const caption = source.trace.timing === 'replayed' ? m.captions.modelled : m.captions.frames;
    return { caption, shapes: drawFrames(source, plot, m) };
  },
};

/** A frame lasts until the next begins: its work, then the wait. */
export function frameEnd({ frames }: HostTrace, row: number): number {
  return row + 1 < frames.length ? frames.columns.time.at(row + 1) : frames.columns.end.at(row);
}

function drawFrames(source: TrackSource, plot: Plot, m: TrackMessages): Shape[] {
  const { host, trace } = source;
  const { time, end } = host.frames.columns;
  const grounds: number[] = [];
  const gaps: number[] = [];
  const edges: number[] = [];
  const hitches: number[] = [];
  const placer = new LabelPlacer(plot.width);
  for (const row of plot.allRows(host.frames)) {
    const seconds = frameEnd(host, row) - time.at(row);
    const left = plot.clippedX(time.at(row));
    const right = plot.clippedX(frameEnd(host, row));
    if (right < 0 || left > plot.width) continue;
    const hitch = row + 1 < host.frames.length && isHitch(host, row + 1);
    grounds.push(left, STRIP.top, right - left, STRIP.height);
    if (hitch) hitches.push(left, STRIP.top - 3, right - left, 2);
    if (right - left >= 2 * FRAME_PIXELS)
      gaps.push(Math.round(right) - 2, STRIP.top, 2, STRIP.height);
    if (right - left < LABELLED_FROM_PIXELS && !hitch) continue;

    edges.push(Math.round(left), 2, 1, STRIP.top - 2);
    const x = Math.max(0, left) + 5;
    const length = formatDuration(seconds);
    const room = hitch ? Infinity : right - x - 2;
    const text = firstFitting(room, `${m.frame(row)} · ${length}`, length);
    if (text) placer.place({ x, y: 11, text, fill: hitch ? 'danger' : 'ink-soft', bold: hitch });

    const waitLeft = Math.max(0, plot.clippedX(end.at(row)));
    const waitRight = Math.min(plot.width, right) - 2;
    const wait = trace.timing !== 'replayed' && firstFitting(waitRight - waitLeft - 6, m.sleep);
    if (!wait) continue;
    const middle = (waitLeft + waitRight) / 2;
    const y = STRIP.top + 15;
    placer.place({ x: middle, y, text: wait, fill: 'ink-soft', anchor: 'middle', part: 'sleep' });
  }
  const stages = STRIP_DEPTHS.flatMap((depth) =>
    drawSpanRow(source, plot, { thread: 'main', depth, ...STRIP, named: false }),
  );
  return [
    { kind: 'boxes', boxes: grounds, fill: 'surface' },
    ...stages.flatMap(opaque),
    { kind: 'boxes', boxes: gaps, fill: 'paper' },
    { kind: 'boxes', boxes: edges, fill: 'rule-strong' },
    { kind: 'boxes', boxes: hitches, fill: 'danger' },
    ...placer.labels,
  ];
}

/** A dimmed layer would let the one beneath show through, so it gets paper to lie on. */
function opaque(shape: Shape): Shape[] {
  if (shape.kind !== 'boxes' || !shape.opacity) return [shape];
  return [{ kind: 'boxes', boxes: shape.boxes, fill: 'paper' }, shape];
}
