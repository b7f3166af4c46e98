import { greatest, max, min, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { Stage } from '../../src/base/stages.ts';
import { formatDuration, formatNumber } from '../../src/i18n/format.ts';
import type { HostTrace } from '../../src/sim/recording/host-trace.ts';
import { finish } from '../../src/trace/job.ts';
import { stageTimes } from '../../src/trace/stage-times.ts';
import { useElementWidth } from '../../src/ui/controls/use-element-width.ts';
import { useMessages } from '../../src/ui/locale/locale.tsx';
import { cssColour } from '../../src/ui/theme/palette.ts';
import { Chart, Grid, Level } from '../../src/ui/charts/chart.tsx';
import { framesIn, type FrameWindow } from './frame-window.ts';
import { centreWithin, textPixels } from '../../src/ui/charts/labels.ts';
import { messages } from './messages.ts';

const TOP = 38;
const BOTTOM = 26;
const PIXELS_PER_DIGIT = 8;
/** The order of stages in a bar, from the bottom. Sleep is on top, as it fills what the work leaves. */
const STACK: readonly Stage[] = [
  'host',
  'load',
  'input',
  'server',
  'client',
  'render',
  'sound',
  'sleep',
];

interface FrameBarsProps extends FrameWindow {
  /** The top of the axis. Give one where a slider changes the bars; a longer one is cut and marked. */
  topSeconds?: number;
  rules?: readonly { seconds: number; label: string }[];
  height?: number;
}

/** The time by stage in the stretch before the frame began, which is what its frame time measures. */
function barOf(host: HostTrace, frame: number) {
  const { time, frameTime, ticks } = host.frames.row(frame);
  const times = finish(stageTimes(host.threads.main, time - frameTime, time));
  let below = 0;
  const parts = STACK.map((stage) => ({ stage, from: below, to: (below += times[stage]) }));
  return { frame, frameTime, ticks, parts };
}

/** A bar for each frame, as tall as its frame time and coloured by stage, over the ticks it ran. */
export function FrameBars(props: FrameBarsProps): ReactNode {
  const { host, from = 0, count = 24, time, topSeconds, rules = [], height = 200 } = props;
  const m = useMessages(messages).frameBars;
  const [ref, width] = useElementWidth(640);
  const bars = framesIn(host, from, count).map((frame) => barOf(host, frame));
  const longest = greatest(bars, (bar) => bar.frameTime);
  const current = time === undefined ? -1 : host.frames.rowAt(time);
  const bottom = height - BOTTOM;
  const fitted = Math.max(longest?.frameTime ?? 0, ...rules.map((rule) => rule.seconds), 1e-3);
  const y = scaleLinear([0, topSeconds ?? fitted], [bottom, TOP]).clamp(true);
  if (topSeconds === undefined) y.nice(4);
  const grid = y.ticks(4).map((tick) => ({ y: y(tick), label: formatDuration(tick) }));
  const left = Math.max(textPixels(m.ticks), max(grid, ({ label }) => textPixels(label)) ?? 0) + 8;
  const pitch = (width - left) / count;
  const barWidth = pitch * (pitch > 4 ? 0.8 : 1);
  const middle = (index: number): number => left + (index + 0.5) * pitch;
  const box = (index: number, low: number, high: number): string =>
    y(low) - y(high) < 0.05
      ? ''
      : `M${(middle(index) - barWidth / 2).toFixed(1)} ${y(low).toFixed(1)}V${y(high).toFixed(1)}h${barWidth.toFixed(1)}V${y(low).toFixed(1)}z`;
  const description = longest
    ? m.describeBars(
        formatNumber(bars.length),
        formatDuration(min(bars, (bar) => bar.frameTime) ?? 0),
        formatDuration(longest.frameTime),
        bars.map((bar) => bar.ticks).join(' '),
      )
    : m.noFrames;

  return (
    <div ref={ref}>
      <Chart width={width} height={height} description={description}>
        <text y={12}>{longest ? m.frameTime : m.noFrames}</text>
        <Grid lines={grid} left={left} right={width} />
        <path
          className="frame-bars-whole"
          d={bars.map((bar, index) => box(index, 0, bar.frameTime)).join('')}
        />
        {STACK.map((stage, layer) => (
          <path
            key={stage}
            data-part={stage}
            fill={cssColour(`stage-${stage}`)}
            d={bars
              .map(({ parts }, index) => box(index, parts[layer]!.from, parts[layer]!.to))
              .join('')}
          />
        ))}
        {bars.map(
          ({ frame, frameTime }, index) =>
            frameTime > y.domain()[1]! * 1.001 && (
              <path
                key={frame}
                className="frame-bars-cut"
                d={`M${middle(index)} ${TOP - 7}l4 6h-8z`}
              />
            ),
        )}
        {bars.map(
          ({ frame, frameTime }, index) =>
            frame === current && (
              <path key={frame} className="frame-bars-current" d={box(index, 0, frameTime)} />
            ),
        )}
        {rules
          .filter((rule) => rule.seconds <= y.domain()[1]!)
          .map(({ seconds, label }) => (
            <Level key={label} y={y(seconds)} label={label} left={left} right={width} />
          ))}
        {longest && (
          <text
            className="chart-title chart-halo"
            x={centreWithin(
              middle(bars.indexOf(longest)),
              formatDuration(longest.frameTime),
              left,
              width,
            )}
            y={
              Math.min(
                y(longest.frameTime),
                ...rules.map((rule) => nearRule(y(rule.seconds), y(longest.frameTime))),
              ) - 10
            }
            textAnchor="middle"
          >
            {formatDuration(longest.frameTime)}
          </text>
        )}
        {pitch >= PIXELS_PER_DIGIT && (
          <g
            className="frame-bars-ticks"
            data-part="ticks"
            transform={`translate(0 ${height - 6})`}
          >
            <text x={left - 6} textAnchor="end">
              {m.ticks}
            </text>
            {bars.map(({ frame, ticks }, index) => (
              <text
                key={frame}
                x={middle(index)}
                textAnchor="middle"
                data-ticks={Math.min(ticks, 2)}
              >
                {ticks}
              </text>
            ))}
          </g>
        )}
      </Chart>
    </div>
  );
}

/** The y of a bar's label, moved above a rule's label that it would overlap. */
function nearRule(ruleY: number, barY: number): number {
  return ruleY > barY - 26 && ruleY < barY + 12 && ruleY > TOP + 10 ? ruleY - 10 : barY;
}
