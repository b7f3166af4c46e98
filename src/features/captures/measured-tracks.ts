// The CPU, GPU and screen times that a capture measured, on the clock of its replay.
import type { CaptureStream } from '../../formats/capture/capture.ts';
import { secondsOf } from '../../formats/capture/replay.ts';
import { defineMessages, type Locale } from '../../i18n/catalogue.ts';
import { formatDuration, formatMs, formatNumber } from '../../i18n/format.ts';
import type { KeyEntry } from '../../timeline/key.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../timeline/plot.ts';
import { firstFitting, LabelPlacer, type Shape } from '../../timeline/shapes.ts';
import type { Track } from '../../timeline/track.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import { peaksOf, valuesOf, type Peaks } from '../../trace/peaks.ts';
import { Table } from '../../trace/table.ts';
import type { ColourToken } from '../../ui/theme/palette.ts';
import { FRAME_PIXELS, frameName } from '../loop/tracks/host-track.ts';

const HEIGHT = 26;
const BAND = { top: 4, height: 20 };
/** Columns are scaled to at least this, so that steady frames leave room for a spike. */
const MIN_SCALE_SECONDS = 0.025;

/** Times that overlap, as on a GPU with several engines, must not push its track ever later. */
const MAX_GPU_LAG_SECONDS = 0.25;

const messages = defineMessages({
  en: {
    titles: { cpu: 'CPU, measured', gpu: 'GPU, measured', screen: 'Screen, measured' },
    captions: {
      cpu: "a cap's sleep counts as work",
      gpu: "each frame's work, placed roughly",
      screen: 'which frame is on it',
    },
    zoomedOut: 'height: the longest at each point',
    parts: { work: 'work', wait: 'in Present', gpu: 'work', shown: 'shown' },
    unshown: 'never shown',
    texts: {
      work: 'On the CPU, outside Present. The sleep of a cap in the game counts too.',
      wait: 'In Present, where the game waits for the driver, the GPU or the screen.',
      gpu: "The GPU's work on this frame. Its length is measured; its place is approximate.",
      shown: 'On the screen until the next picture took over.',
    },
  },
  zh: {
    titles: { cpu: 'CPU（实测）', gpu: 'GPU（实测）', screen: '屏幕（实测）' },
    captions: {
      cpu: '限帧的休眠也算作工作',
      gpu: '每帧的工作，位置是大致的',
      screen: '屏幕上是哪一帧',
    },
    zoomedOut: '高度：该处最长的一段',
    parts: { work: '工作', wait: '在 Present 里', gpu: '工作', shown: '已显示' },
    unshown: '从未上屏',
    texts: {
      work: '在 CPU 上、Present 之外的时间。游戏里限帧的休眠也算在内。',
      wait: '在 Present 里，游戏在此等待驱动、GPU 或屏幕。',
      gpu: 'GPU 为这一帧做的工作。长度是实测的，位置是大致的。',
      shown: '停留在屏幕上，直到下一幅画面接替。',
    },
  },
});

const FILLS = {
  work: 'stage-host',
  wait: 'stage-sleep',
  gpu: 'stage-render',
  shown: 'stage-client',
} satisfies Record<string, ColourToken>;
type Part = keyof typeof FILLS;

const BARS = { time: 'time', seconds: 'f32', frame: 'u32' } as const;
type Bars = Table<typeof BARS>;
export type MeasuredBars = Record<Part | 'unshown', Bars>;

/** Not by `push`, which would hold the page for a second at a million frames. */
function add(bars: Bars, frame: number, time: number, seconds: number): void {
  if (!(seconds >= 0 && time >= 0)) return;
  const offset = bars.append();
  bars.tail.time[offset] = time;
  bars.tail.seconds[offset] = seconds;
  bars.tail.frame[offset] = frame;
}

/** A frame time ends where its frame begins in the replay, so a frame's measurements lie before that. */
export function* barsOf({ frameTimesMs, measured = {} }: CaptureStream): Job<MeasuredBars> {
  const { cpuBusyMs, cpuWaitMs, gpuBusyMs, untilRenderedMs, untilShownMs, shown, endsAtPresent } =
    measured;
  const table = (): Bars => new Table(BARS);
  const bars = { work: table(), wait: table(), gpu: table(), shown: table(), unshown: table() };
  const secondsAt = (values: Float32Array | undefined, frame: number): number =>
    (values?.[frame] ?? NaN) / 1e3;

  let [end, gpuFree] = [0, 0];
  let last: { frame: number; time: number } | undefined;
  function addFrame(frame: number): void {
    const start = end;
    end += secondsOf(frameTimesMs[frame]!);
    const within = (seconds: number): number => Math.min(seconds, end - start);
    const wait = within(secondsAt(cpuWaitMs, endsAtPresent ? frame - 1 : frame));
    const work = within(cpuBusyMs ? secondsAt(cpuBusyMs, frame) : end - start - wait);
    const present = endsAtPresent || !(work >= 0) ? end : start + work;
    add(bars.work, frame, Math.max(start, present - work), work);
    add(bars.wait, endsAtPresent ? frame - 1 : frame, endsAtPresent ? start : end - wait, wait);
    // The GPU's work comes in pieces. It is drawn whole, up to its end if that is known, and after the last.
    const busy = secondsAt(gpuBusyMs, frame);
    const begun = present + secondsAt(untilRenderedMs, frame) - busy || start;
    const gpuStart = Math.min(Math.max(begun, gpuFree), end + MAX_GPU_LAG_SECONDS);
    add(bars.gpu, frame, gpuStart, busy);
    if (busy > 0) gpuFree = gpuStart + busy;
    if (shown?.[frame] === 0) return add(bars.unshown, frame, present, 0);
    // A picture lasts until the next. Where the time of either is unknown, it is not drawn.
    const time = Math.max(present + secondsAt(untilShownMs, frame), last?.time ?? 0);
    if (last && last.frame >= 0) add(bars.shown, last.frame, last.time, time - last.time);
    last = time >= 0 ? { frame, time } : last && { ...last, frame: -1 };
  }
  yield* inSteps(0, frameTimesMs.length, (from, to) => {
    for (let frame = from; frame < to; frame++) addFrame(frame);
    // Or the first look at the whole capture would have to summarise all of it.
    for (const each of Object.values(bars)) longestOf(each).catchUp();
  });
  return bars;
}

function longestOf(table: Bars): Peaks {
  const { time, seconds } = table.columns;
  return peaksOf('longest', { table, times: time, measure: valuesOf(seconds) });
}

function drawBars(part: Part, table: Bars, plot: Plot, locale: Locale): Shape[] {
  const boxes: number[] = [];
  const labels: Shape[] = [];
  for (const row of plot.allRows(table)) {
    const { time, seconds, frame } = table.row(row);
    const left = Math.round(plot.clippedX(time));
    const right = Math.round(plot.clippedX(time + seconds));
    if (right <= left) continue;
    boxes.push(left, BAND.top, Math.max(1, right - left - 1), BAND.height);
    const [x, length] = [Math.max(0, left) + 4, formatMs(seconds)];
    const name = frameName(frame, locale);
    const wordings =
      part === 'shown' ? [`${name} · ${length}`, name, formatNumber(frame)] : [length];
    const text = firstFitting(Math.min(right, plot.width) - x - 2, ...wordings);
    const fill = part === 'wait' ? 'ink' : 'on-stage';
    if (text) labels.push({ kind: 'label', x, y: BAND.top + 14, text, fill });
  }
  return [{ kind: 'boxes', boxes, fill: FILLS[part], band: BAND }, ...labels];
}

/** The longest bar of each bucket as a column. Heights are square roots, as in the track of frames. */
function drawColumns(parts: Part[], bars: MeasuredBars, plot: Plot): Shape[] {
  const winners = parts.map((part) => plot.winners(longestOf(bars[part])));
  const longest = Math.max(...winners.flatMap(({ values }) => values));
  const scaleSeconds = Math.max(MIN_SCALE_SECONDS, longest);
  const placer = new LabelPlacer(plot.width);
  const shapes = winners.map(({ times, values }, index): Shape => {
    const boxes: number[] = [];
    times.forEach((time, column) => {
      const seconds = values[column]!;
      const left = plot.bucketX(time);
      const right = Math.max(left + plot.bucketPixels, plot.clippedX(time + seconds));
      addColumn(boxes, left, right, HEIGHT * (1 - Math.sqrt(seconds / scaleSeconds)), HEIGHT);
      if (seconds === longest && placer.labels.length === 0) {
        const text = formatDuration(seconds);
        placer.placeBeside({ x: right, y: 14, text, fill: 'ink', halo: true }, 4);
      }
    });
    return { kind: 'boxes', boxes, fill: FILLS[parts[index]!], opacity: 0.85 };
  });
  return [...shapes, ...placer.labels];
}

function drawUnshown(table: Bars, plot: Plot): Shape {
  const boxes: number[] = [];
  for (const time of plot.winners(longestOf(table)).times) {
    const x = plot.clippedX(time);
    addColumn(boxes, x - 3, x + 3, 0, 3);
  }
  return { kind: 'boxes', boxes, fill: 'danger' };
}

const TRACK_PARTS: [id: 'cpu' | 'gpu' | 'screen', parts: [Part, ...Part[]]][] = [
  ['cpu', ['work', 'wait']],
  ['gpu', ['gpu']],
  ['screen', ['shown']],
];

/** A track for each of the three that the file measured. */
export function measuredTracks(bars: MeasuredBars, locale: Locale): Track[] {
  const m = messages[locale];
  return TRACK_PARTS.map(([id, parts]): Track => {
    const hasRoom = (plot: Plot): boolean => plot.hasRoom(bars[parts[0]], FRAME_PIXELS);
    const hasUnshown = id === 'screen' && bars.unshown.length > 0;
    const key = parts.map((part): KeyEntry => ({
      text: m.parts[part],
      sign: 'box',
      colour: FILLS[part],
    }));
    if (hasUnshown) key.push({ text: m.unshown, sign: 'box', colour: 'danger' });
    return {
      id: `measured-${id}`,
      title: m.titles[id],
      height: HEIGHT,
      isEmpty: !hasUnshown && parts.every((part) => bars[part].length === 0),
      draw: (plot) => ({
        caption: hasRoom(plot) ? m.captions[id] : m.zoomedOut,
        key: key.length > 1 ? key : [],
        shapes: [
          ...(hasUnshown ? [drawUnshown(bars.unshown, plot)] : []),
          ...(hasRoom(plot)
            ? parts.flatMap((part) => drawBars(part, bars[part], plot, locale))
            : drawColumns(parts, bars, plot.coarser())),
        ],
      }),
      hit(plot, x) {
        const at = plot.timeAt(x);
        const reach = REACH_PIXELS / plot.pixelsPerSecond;
        const near = parts.flatMap((part) => {
          const table = bars[part];
          const rows = hasRoom(plot)
            ? [table.rowAt(at)]
            : longestOf(table).winners(at - reach, at + reach, plot.bucketSeconds).rows;
          return rows.filter((row) => row >= 0).map((row) => ({ part, ...table.row(row) }));
        });
        const [bar] = near
          .filter(({ time, seconds }) => !hasRoom(plot) || at <= time + seconds)
          .sort((a, b) => b.seconds - a.seconds);
        if (!bar) return null;
        const { part, frame, time, seconds } = bar;
        const title = frameName(frame, locale);
        const explanation = { title, value: formatDuration(seconds), text: m.texts[part] };
        return { from: time, to: time + seconds, explanation };
      },
    };
  });
}
