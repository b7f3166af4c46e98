import { formatDuration, formatMs } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { isHitch } from '../landmarks.ts';
import type { KeyEntry } from '../../../timeline/key.ts';
import type { TrackMessages } from '../../../timeline/messages.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import { FRAME_PIXELS } from './frame-columns.ts';
import { drawFrameTimes } from './frame-times.ts';
import { drawStageStrip } from './stage-strip.ts';
import {
  hostsOnScale,
  modelledKey,
  type Track,
  type TrackSource,
} from '../../../timeline/tracks/track.ts';

const HEIGHT = 40;
const STRIP = { top: 17, height: 22 };
const LABELLED_FROM_PIXELS = 42;
const GAPPED_FROM_PIXELS = 8;
const BRACKETED_FROM_PIXELS = 10;
const BRACKET_EVERY_FRAMES = 10;

interface FrameBox {
  row: number;
  left: number;
  right: number;
  seconds: number;
  hitch: boolean;
}

export const framesTrack: Track = {
  hasData: () => true,
  height: () => HEIGHT,
  draw(source, plot, m) {
    if (!plot.hasRoom(source.host.frames, FRAME_PIXELS)) {
      const shapes = drawFrameTimes(source.host, plot.coarser(), HEIGHT, hostsOnScale(source));
      return { caption: m.captions.frameTimes, shapes };
    }
    const key = [...modelledKey(source, m), ...stageKey(source.host, m)];
    return {
      caption: m.captions[source.trace.timing === 'replayed' ? 'replayedFrames' : 'frames'],
      key,
      shapes: drawFrames(source, plot, m),
    };
  },
};

function stageKey({ role }: HostTrace, m: TrackMessages): KeyEntry[] {
  const stages =
    role === 'dedicated'
      ? (['server'] as const)
      : (['input', 'server', 'client', 'render', 'sound'] as const);
  return stages
    .filter((stage) => stage !== 'server' || role !== 'client')
    .map((stage) => ({
      text: m.stages[stage],
      sign: 'box',
      colour: `stage-${stage}`,
      part: stage,
    }));
}

/** A frame lasts until the next begins: its work, then the wait. */
export function frameEnd({ frames }: HostTrace, row: number): number {
  return row + 1 < frames.length ? frames.columns.time.at(row + 1) : frames.columns.end.at(row);
}

function drawFrames(source: TrackSource, plot: Plot, m: TrackMessages): Shape[] {
  const { host } = source;
  const grounds: number[] = [];
  const gaps: number[] = [];
  const boxes: FrameBox[] = [];
  for (const row of plot.allRows(host.frames)) {
    const [start, end] = [host.frames.columns.time.at(row), frameEnd(host, row)];
    const [left, right] = [plot.clippedX(start), plot.clippedX(end)];
    if (right < 0 || left > plot.width) continue;
    const hitch = row + 1 < host.frames.length && isHitch(host, row + 1);
    boxes.push({ row, left, right, seconds: end - start, hitch });
    addColumn(grounds, left, right, STRIP.top, STRIP.top + STRIP.height);
    if (right - left >= GAPPED_FROM_PIXELS)
      gaps.push(Math.round(right) - 2, STRIP.top, 2, STRIP.height);
  }
  const stages = drawStageStrip(source, plot, STRIP, m);
  return [
    { kind: 'boxes', boxes: grounds, fill: 'surface', band: STRIP },
    ...stages.boxes,
    { kind: 'boxes', boxes: gaps, fill: 'paper', band: STRIP },
    ...stages.labels,
    ...drawLengths(boxes, plot, m),
  ];
}

/** Writes each frame's length over it. Of frames too narrow for that, a few are bracketed. */
function drawLengths(boxes: FrameBox[], plot: Plot, m: TrackMessages): Shape[] {
  const edges: number[] = [];
  const hitches: number[] = [];
  const placer = new LabelPlacer(plot.width);
  for (const { row, left, right, seconds, hitch } of boxes.toSorted(
    (a, b) => Number(b.hitch) - Number(a.hitch),
  )) {
    if (hitch) hitches.push(left, STRIP.top - 3, right - left, 2);
    else if (right - left < BRACKETED_FROM_PIXELS) continue;
    const narrow = !hitch && right - left < LABELLED_FROM_PIXELS;
    if (narrow && row % BRACKET_EVERY_FRAMES !== 0) continue;
    const length = formatDuration(seconds);
    const x = narrow ? right + 3 : Math.max(0, left) + 5;
    const text = firstFitting(
      right - x - 2,
      `${m.frame(row)} · ${length}`,
      length,
      formatMs(seconds),
    );
    const label = {
      x,
      y: 11,
      text: text ?? length,
      fill: hitch ? 'danger' : 'ink-soft',
      bold: hitch,
    } as const;
    if (!placer.place(label)) continue;
    edges.push(Math.round(left), 2, 1, STRIP.top - 3);
    if (narrow)
      edges.push(Math.round(right) - 3, 2, 1, STRIP.top - 3, left, 7, right - left - 2, 1);
  }
  return [
    { kind: 'boxes', boxes: edges, fill: 'rule-strong' },
    { kind: 'boxes', boxes: hitches, fill: 'danger' },
    ...placer.labels,
  ];
}
