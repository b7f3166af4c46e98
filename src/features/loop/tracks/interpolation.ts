import { clamp } from '../../../base/clamp.ts';
import { defineMessages } from '../../../i18n/catalogue.ts';
import { formatFixed } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { Plot } from '../../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import type { Explanation } from '../../../timeline/track.ts';
import {
  envelope,
  FRAME_PIXELS,
  frameColumns,
  frameEnd,
  frameName,
  hostTrack,
  overSeveralTicks,
} from './host-track.ts';

const HEIGHT = 36;
const [TOP, FLOOR] = [3, HEIGHT - 3];
const DOTTED_FROM_PIXELS = 8;
const LABELLED_FROM_PIXELS = 38;

const messages = defineMessages({
  en: {
    title: 'Interpolation',
    caption: 'how far each frame is between ticks, 0 to 1',
    zoomedOut: 'its range, lowest to highest',
    drawn: (percent: number) => `Drawn ${percent}% of the way from one tick to the next.`,
  },
  zh: {
    title: '插值',
    caption: '每帧处在两个 tick 之间的位置，0 到 1',
    zoomedOut: '取值范围，从最低到最高',
    drawn: (percent) => `画面位于两个 tick 之间的 ${percent}% 处。`,
  },
});

/** Alternate ticks can take the fraction past 1; its label still tells the truth. */
function y(fraction: number): number {
  return FLOOR - clamp(fraction, 0, 1) * (FLOOR - TOP);
}

export const interpolationTrack = hostTrack(({ host, locale }) => {
  const m = messages[locale];
  return {
    id: 'interpolation',
    title: m.title,
    height: HEIGHT,
    isEmpty: host.role === 'dedicated',
    draw(plot) {
      const placer = new LabelPlacer(plot.width);
      const detailed = plot.hasRoom(host.frames, FRAME_PIXELS);
      const shapes = detailed
        ? drawStems(host, plot, placer)
        : drawRange(host, overSeveralTicks(plot, host));
      const rules = [0, TOP, plot.width, 1, 0, FLOOR, plot.width, 1];
      return {
        caption: detailed ? m.caption : m.zoomedOut,
        shapes: [{ kind: 'boxes', boxes: rules, fill: 'rule' }, ...shapes, ...placer.labels],
      };
    },
    hit(plot, x) {
      const row = host.frames.rowAt(plot.timeAt(x));
      if (row < host.frames.first) return null;
      const { time, interpolation } = host.frames.row(row);
      const explanation: Explanation = {
        title: frameName(row, locale),
        stage: 'client',
        value: formatFixed(interpolation, 2),
        text: m.drawn(Math.round(interpolation * 100)),
        page: 'book/between-ticks/',
      };
      return { from: time, to: frameEnd(host, row), explanation };
    },
  };
});

function drawStems(host: HostTrace, plot: Plot, placer: LabelPlacer): Shape[] {
  const { time, frameTime, interpolation } = host.frames.columns;
  const marked = plot.canMark(host.frames);
  const stems: number[] = [];
  const dots: number[] = [];
  for (const row of plot.allRows(host.frames)) {
    const x = Math.round(plot.clippedX(time.at(row)));
    const top = y(interpolation.at(row));
    stems.push(x - 1, top, 2, FLOOR - top + 1);
    if (marked && frameTime.at(row) * plot.pixelsPerSecond >= DOTTED_FROM_PIXELS) dots.push(x, top);
    if (plot.x(time.at(row + 1)) - x < LABELLED_FROM_PIXELS && row + 1 < host.frames.length)
      continue;
    const text = formatFixed(interpolation.at(row), 2);
    const baseline = clamp(top + 4, TOP + 11, FLOOR - 3);
    placer.place({ x: x + 7, y: baseline, text, fill: 'stage-client-text' });
  }
  return [
    { kind: 'boxes', boxes: stems, fill: 'stage-client', part: 'client' },
    { kind: 'dots', points: dots, radius: 3, fill: 'stage-client-text', part: 'client' },
  ];
}

function drawRange(host: HostTrace, plot: Plot): Shape[] {
  const highs = frameColumns(host, plot, 'mostInterpolated');
  const boxes = envelope(highs, frameColumns(host, plot, 'leastInterpolated'), y);
  return [{ kind: 'boxes', boxes, fill: 'stage-client', opacity: 0.45, part: 'client' }];
}
