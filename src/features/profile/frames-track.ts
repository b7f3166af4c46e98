import { formatDuration, formatNumber } from '../../i18n/format.ts';
import { addColumn, type Plot } from '../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { TrackKind } from '../../timeline/track.ts';
import { spansInView } from '../../timeline/tracks/span-boxes.ts';
import { spanPeaks } from '../../trace/peaks.ts';
import type { Lane } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';
import { frameSeconds, framesOf } from './frames.ts';
import { trackMessages } from './messages.ts';

const HEIGHT = 40;
const MAX_LABELS = 4;
/** Of the longest frame in view. The label of a shorter one would lie over its neighbours. */
const MIN_LABELLED_SHARE = 1 / 3;
/** So that short frames lie low, and leave room for a spike. */
const MIN_SCALE_SECONDS = 0.025;

/** The longest frame of each bucket. Heights are square roots, so ordinary frames show beside a spike. */
function drawFrames(
  lane: Lane,
  onScale: Lane[],
  plot: Plot,
  height: number,
  labelCount: number,
): Shape[] {
  const { times, values } = spansInView(lane, plot);
  const scaleSeconds = Math.max(
    MIN_SCALE_SECONDS,
    ...onScale.flatMap((each) => spansInView(each, plot).values),
  );
  const columns = times.map((start, index) => {
    const seconds = values[index]!;
    const left = plot.clippedX(start);
    const right = Math.max(left + 2, plot.clippedX(start + seconds));
    return {
      seconds,
      left,
      right,
      top: height - 1 - Math.sqrt(seconds / scaleSeconds) * (height - 3),
    };
  });
  const boxes: number[] = [];
  for (const { left, right, top } of columns) addColumn(boxes, left, right, top, height);
  const placer = new LabelPlacer(plot.width);
  const longest = columns
    .filter(({ left, right }) => right > 0 && left < plot.width)
    .sort((a, b) => b.seconds - a.seconds);
  for (const { seconds, left, right, top } of longest.slice(0, labelCount)) {
    if (seconds < longest[0]!.seconds * MIN_LABELLED_SHARE) break;
    const [x, y] = [(left + right) / 2, Math.min(top + 9, height - 4)];
    const label = { x, y, text: formatDuration(seconds), fill: 'ink', halo: true } as const;
    placer.placeBeside(label, (right - left) / 2 + 4);
  }
  return [{ kind: 'boxes', boxes, fill: 'accent', opacity: 0.6 }, ...placer.labels];
}

/** The frames of a trace that the engine did not record: the spans named `chosen`, or a guess. The traces that are `shown` share a scale. */
export function spanFramesTrack(chosen: string | undefined, shown: Trace[]): TrackKind {
  return ({ trace, processIndex, locale }) => {
    const frames = framesOf(trace, chosen);
    if (!frames?.span || frames.process !== processIndex) return [];
    const { lane, name } = frames.span;
    const onScale = shown.flatMap((each) => framesOf(each, chosen)?.span?.lane ?? []);
    const m = trackMessages[locale];
    return [
      {
        id: 'frames',
        title: m.frames,
        height: HEIGHT,
        draw: (plot) => ({
          caption: m.caption(name),
          shapes: drawFrames(lane, onScale, plot, HEIGHT, MAX_LABELS),
        }),
        hit(plot, x) {
          const time = plot.timeAt(x);
          const [tallest] = spanPeaks(lane).winners(time, time, plot.bucketSeconds).rows;
          const row = tallest ?? plot.nearestRow(lane, time);
          if (row === undefined) return null;
          const { start, end } = lane.row(row);
          const isLast = row + 1 === lane.length;
          const explanation = {
            title: m.frame(formatNumber(row)),
            value: formatDuration(end - start),
            text: isLast ? undefined : m.untilNext(formatDuration(frameSeconds(frames, row))),
          };
          return { from: start, to: end, explanation };
        },
        overview: (plot, height) => drawFrames(lane, [lane], plot, height, 0),
      },
    ];
  };
}
