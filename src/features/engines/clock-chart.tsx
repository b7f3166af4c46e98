import { curveStepAfter, line } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { spreadLabels } from '../../ui/charts/labels.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import { frameAt, type EngineLane, type WallWindow } from './lane.ts';
import { messages } from './messages.ts';
import { useLaneName } from './use-lane-name.ts';
import { axisTicks, percent, TimeMark, WallAxis } from './wall-axis.tsx';
import './engines.css';

const HEIGHT = 240;
const LABEL_HEIGHT = 17;
const PATH_SIZE = 1000;

interface ClockChartProps {
  lanes: readonly EngineLane[];
  range: WallWindow;
  time?: number;
}

/** The game time on each loop's screen. A line that leaves the diagonal for good has lost time. */
export function ClockChart({ lanes, range, time }: ClockChartProps): ReactNode {
  const m = useMessages(messages);
  const nameOf = useLaneName();
  const { start, end } = range;
  const lines = useMemo(() => layOutLines(lanes, { start, end }), [lanes, start, end]);
  const digits = end - start > 100 ? 1 : 2;
  const description = lines.map(({ lane, fellBehind }) =>
    m.describeClock(nameOf(lane), `${formatFixed(fellBehind, digits)} s`),
  );
  return (
    <div className="peers-clocks">
      <svg
        className="peers-plot"
        height={HEIGHT}
        role="img"
        aria-label={[m.clocksTitle, ...description].join(' ')}
      >
        {axisTicks({ start: 0, end: end - start }).map(({ share, label }) => (
          <g key={label} className="peers-grid">
            <line x2="100%" y1={percent(1 - share)} y2={percent(1 - share)} />
            <text x={-6} y={percent(1 - share)} dy="0.35em" textAnchor="end">
              {label}
            </text>
          </g>
        ))}
        <text x={4} y={15}>
          ↑ {m.gameTime}
        </text>
        <text x="100%" y={HEIGHT - 6} textAnchor="end">
          {m.wallTime} →
        </text>
        <line className="peers-diagonal" x2="100%" y1="100%" />
        <svg viewBox={`0 0 ${PATH_SIZE} ${PATH_SIZE}`} preserveAspectRatio="none">
          {lines.toReversed().map(({ lane, path }) => (
            <path key={nameOf(lane)} className="peers-clock" data-part={lane.id} d={path} />
          ))}
        </svg>
        <TimeMark range={range} time={time} />
      </svg>
      <svg className="peers-ends" height={HEIGHT} aria-hidden="true">
        {lines.map(({ lane, fellBehind, endY, labelY }) => (
          <g key={nameOf(lane)} data-part={lane.id}>
            <path d={`M1 ${endY.toFixed(1)}L12 ${labelY.toFixed(1)}`} />
            <text x={15} y={labelY.toFixed(1)} dy="0.35em">
              {nameOf(lane)}
              {fellBehind >= 0.5 * 10 ** -digits && (
                <tspan dx={5}>−{formatFixed(fellBehind, digits)} s</tspan>
              )}
            </text>
          </g>
        ))}
      </svg>
      <WallAxis range={range} />
    </div>
  );
}

interface DrawnLine {
  lane: EngineLane;
  path: string;
  fellBehind: number;
  endY: number;
  labelY: number;
}

function layOutLines(lanes: readonly EngineLane[], range: WallWindow): DrawnLine[] {
  const span = range.end - range.start;
  const staircase = line()
    .x(([wall]) => (wall / span) * PATH_SIZE)
    .y(([, game]) => (1 - game / span) * PATH_SIZE)
    .curve(curveStepAfter)
    .digits(0);
  const lines = lanes.map((lane) => ({ lane, ...clockLine(lane.run, range) }));
  const ends = lines.map(({ points }) => Math.max(0, 1 - points.at(-1)![1] / span) * HEIGHT);
  const labels = ends.map((middle) => ({ middle, height: LABEL_HEIGHT }));
  const tops = spreadLabels(labels, -LABEL_HEIGHT / 2, HEIGHT);
  return lines.map(({ lane, points, fellBehind }, index) => ({
    lane,
    path: staircase(points)!,
    fellBehind,
    endY: ends[index]!,
    labelY: tops[index]! + LABEL_HEIGHT / 2,
  }));
}

const SAMPLES = 300;

export interface ClockLine {
  /** Corners of the staircase as [wall, game], both counted from the window's start. */
  points: [number, number][];
  /** How far the game fell behind the wall clock within the window, at its last frame. */
  fellBehind: number;
}

/** The game time on the screen through a window. The cost follows the samples, not the frames. */
export function clockLine(run: LoopRun, { start, end }: WallWindow): ClockLine {
  const lag = (frame: number) => (run.time[frame] ?? 0) - (run.drawnTime[frame] ?? 0);
  const first = frameAt(run, start);
  const game = (frame: number) => (run.drawnTime[frame] ?? 0) - (run.drawnTime[first] ?? 0);
  const points: [number, number][] = [[0, 0]];
  let shown = first;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const frame = frameAt(run, start + ((end - start) * sample) / SAMPLES);
    if (frame === shown) continue;
    points.push([run.time[frame]! - start, game(frame)]);
    shown = frame;
  }
  points.push([end - start, game(shown)]);
  return { points, fellBehind: lag(shown) - lag(first) };
}
