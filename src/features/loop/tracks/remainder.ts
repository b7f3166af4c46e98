import { formatDuration, formatMs } from '../../../i18n/format.ts';
import { framePeaks } from '../../../sim/recording/frame-peaks.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { TrackMessages } from '../../../timeline/messages.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import { envelope, frameColumns, greatestOf, overSeveralTicks } from './frame-columns.ts';
import { drawSawtooth } from './sawtooth.ts';
import { hostsOnScale, type Track } from '../../../timeline/tracks/track.ts';

const HEIGHT = 92;
const FLOOR = HEIGHT - 1;
const HEADROOM_PIXELS = 4;
/** In ticks. The scale moves in steps of a half, so that it stands still while the view pans. */
const MIN_SCALE = 1.5;
const TOOTH_PIXELS = 10;
const MAX_LOSS_LABELS = 12;

export const remainderTrack: Track = {
  hasData: () => true,
  height: () => HEIGHT,
  draw(source, plot, m) {
    const { host } = source;
    // A tooth is a frame that runs ticks, so there are no more of them than of either.
    const teethFit = [host.ticks, host.frames].some((table) => plot.hasRoom(table, TOOTH_PIXELS));
    const detailed = teethFit && plot.hasRoom(host.frames, 1);
    const coarse = detailed ? plot : overSeveralTicks(plot, host);
    const fullest = frameColumns(host, coarse, 'fullest');
    let scaleSeconds = 0;
    for (const each of hostsOnScale(source)) {
      const columns = each === host ? fullest : frameColumns(each, coarse, 'fullest');
      const ticks = Math.max(MIN_SCALE, greatestOf(columns) / each.tickInterval);
      scaleSeconds = Math.max(scaleSeconds, (Math.ceil(ticks * 2) / 2) * each.tickInterval);
    }
    const y = (seconds: number): number =>
      FLOOR - (seconds / scaleSeconds) * (FLOOR - HEADROOM_PIXELS);

    const placer = new LabelPlacer(plot.width);
    const tickY = Math.round(y(host.tickInterval)) + 0.5;
    const losses = drawLosses(host, coarse, placer, m);

    const levels = detailed
      ? drawSawtooth(host, plot, y, placer, m)
      : [
          {
            kind: 'boxes',
            fill: 'accent',
            opacity: 0.35,
            boxes: envelope(fullest, frameColumns(host, coarse, 'emptiest'), y),
          } satisfies Shape,
        ];
    return {
      caption: detailed ? m.captions.remainder : m.captions.range,
      key: [
        {
          text: m.oneTick(formatDuration(host.tickInterval)),
          sign: 'dashes',
          colour: 'stage-server-text',
          part: 'tick-line',
        },
      ],
      shapes: [
        { kind: 'boxes', boxes: [0, FLOOR, plot.width, 1], fill: 'rule-strong' },
        ...losses,
        ...levels,
        {
          kind: 'lines',
          lines: [[0, tickY, plot.width, tickY]],
          stroke: 'stage-server-text',
          dashed: true,
          part: 'tick-line',
        },
        ...placer.labels,
      ],
    };
  },
};

/** The stretches of real time that never reached the remainder. */
function drawLosses(host: HostTrace, plot: Plot, placer: LabelPlacer, m: TrackMessages): Shape[] {
  const washes: number[] = [];
  const caps: number[] = [];
  let labelsTried = 0;
  const { times, values } = plot.winners(framePeaks(host, 'mostLost'));
  for (let index = 0; index < times.length; index++) {
    const lost = values[index]!;
    if (!(lost > 0)) continue;
    const time = times[index]!;
    const right = plot.clippedX(time);
    const left = Math.min(plot.clippedX(time - lost), right - 2);
    if (right < 0 || left > plot.width) continue;
    addColumn(washes, left, right, 0, FLOOR);
    addColumn(caps, left, right, 0, 2);
    if (labelsTried++ >= MAX_LOSS_LABELS) continue;
    const x = (Math.max(0, left) + Math.min(plot.width, right)) / 2;
    const text = m.lost(formatMs(lost, lost < 0.01 ? 1 : 0));
    const label = { x, y: 44, text, fill: 'danger', bold: true, halo: true, part: 'lost' } as const;
    if (right - left > TOOTH_PIXELS) placer.place({ ...label, anchor: 'middle' });
    else placer.placeBeside({ ...label, y: 12 }, (right - left) / 2 + 10);
  }
  return [
    { kind: 'boxes', boxes: washes, fill: 'danger', opacity: 0.2, hatched: true, part: 'lost' },
    { kind: 'boxes', boxes: caps, fill: 'danger', part: 'lost' },
  ];
}
