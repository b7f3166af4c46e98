import { curveStepAfter, line } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { spreadLabels } from '../../ui/charts/labels.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import {
  behindAt,
  drawnAt,
  frameAt,
  gameWindow,
  type EngineLane,
  type WallWindow,
} from './lane.ts';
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
  /** The moment for which each loop's gap is given. Without one, the end of the range. */
  time?: number;
}

/** The game time on each loop's screen. A line that leaves the diagonal for good has lost time. */
export function ClockChart({ lanes, range, time }: ClockChartProps): ReactNode {
  const m = useMessages(messages);
  const nameOf = useLaneName();
  const { start, end } = range;
  const game = useMemo(() => gameWindow(lanes, { start, end }), [lanes, start, end]);
  const lines = useMemo(() => layOutLines(lanes, { start, end }, game), [lanes, start, end, game]);
  const digits = end - start > 100 ? 1 : 2;
  const gaps = lanes.map((lane) => {
    const behind = Number(behindAt(lane.run, time ?? end).toFixed(digits));
    if (behind === 0) return { label: '', sentence: m.onTime(nameOf(lane)) };
    const size = `${formatFixed(Math.abs(behind), digits)} s`;
    return behind > 0
      ? { label: `−${size}`, sentence: m.behind(nameOf(lane), size) }
      : { label: `+${size}`, sentence: m.ahead(nameOf(lane), size) };
  });
  return (
    <div className="peers-clocks">
      <svg
        className="peers-plot"
        height={HEIGHT}
        role="img"
        aria-label={[m.clocksTitle, ...gaps.map(({ sentence }) => sentence)].join(' ')}
      >
        {axisTicks(game).map(({ share, label }) => (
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
        <line
          className="peers-diagonal"
          x2="100%"
          y1={percent(depth(start, game))}
          y2={percent(depth(end, game))}
        />
        <svg viewBox={`0 0 ${PATH_SIZE} ${PATH_SIZE}`} preserveAspectRatio="none">
          {lines.toReversed().map(({ lane, path }) => (
            <path key={nameOf(lane)} className="peers-clock" data-part={lane.id} d={path} />
          ))}
        </svg>
        <TimeMark range={range} time={time} />
      </svg>
      <svg className="peers-ends" height={HEIGHT} aria-hidden="true">
        {lines.map(({ lane, endY, labelY }, index) => (
          <g key={nameOf(lane)} data-part={lane.id}>
            <path d={`M1 ${endY.toFixed(1)}L12 ${labelY.toFixed(1)}`} />
            <text x={15} y={labelY.toFixed(1)} dy="0.35em">
              {nameOf(lane)}
              <tspan dx={5}>{gaps[index]!.label}</tspan>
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
  endY: number;
  labelY: number;
}

/** How far down the plot a game time lies, as a share of its height. */
function depth(gameTime: number, { start, end }: WallWindow): number {
  return (end - gameTime) / (end - start);
}

function layOutLines(
  lanes: readonly EngineLane[],
  range: WallWindow,
  game: WallWindow,
): DrawnLine[] {
  const staircase = line()
    .x(([wall]) => ((wall - range.start) / (range.end - range.start)) * PATH_SIZE)
    .y(([, gameTime]) => depth(gameTime, game) * PATH_SIZE)
    .curve(curveStepAfter)
    .digits(0);
  const ends = lanes.map(({ run }) => depth(drawnAt(run, range.end), game) * HEIGHT);
  const labels = ends.map((middle) => ({ middle, height: LABEL_HEIGHT }));
  const tops = spreadLabels(labels, -LABEL_HEIGHT / 2, HEIGHT);
  return lanes.map((lane, index) => ({
    lane,
    path: staircase(clockLine(lane.run, range))!,
    endY: ends[index]!,
    labelY: tops[index]! + LABEL_HEIGHT / 2,
  }));
}

const SAMPLES = 300;

/** The corners of the staircase of game time on the screen. The cost follows the samples, not the frames. */
export function clockLine(
  run: LoopRun,
  { start, end }: WallWindow,
): [wall: number, game: number][] {
  const points: [number, number][] = [[start, drawnAt(run, start)]];
  let shown = frameAt(run, start);
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const frame = frameAt(run, start + ((end - start) * sample) / SAMPLES);
    if (frame !== shown) points.push([run.time[frame]!, run.drawnTime[frame]!]);
    shown = frame;
  }
  return [...points, [end, drawnAt(run, end)]];
}
