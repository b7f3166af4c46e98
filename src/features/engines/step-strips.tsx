import { greatest, max, min, sum } from 'd3';
import { memo, useMemo, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { clamp } from '../../base/clamp.ts';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import { frameRate, frameAt, type EngineLane, type WallWindow } from './lane.ts';
import { messages } from './messages.ts';
import { useLaneName } from './use-lane-name.ts';
import { anchor, percent, TimeMark, WallAxis } from './wall-axis.tsx';
import './engines.css';

const BASELINE = 44;
const TALLEST = 30;
const HEIGHT = 50;
const PATH_WIDTH = 1000;
// The share of the strip's width that a frame needs to show its digit: on a wide screen, and on any.
const DIGIT_SHARE = { wide: 0.012, narrow: 0.028 };

interface StepStripsProps {
  lanes: readonly EngineLane[];
  range: WallWindow;
  /** Marks a moment of wall time. */
  time?: number;
}

/** A strip for each loop: every frame is a bar as wide as it lasted and as tall as its steps. */
export function StepStrips({ lanes, range, time }: StepStripsProps): ReactNode {
  const m = useMessages(messages);
  const nameOf = useLaneName();
  const { start, end } = range;
  const strips = useMemo(
    () => lanes.map((lane) => ({ lane, ...describe(stepBars(lane.run, { start, end })) })),
    [lanes, start, end],
  );
  const mostOfAll = Math.max(3, ...strips.map(({ most }) => most));
  return (
    <div className="peers-rows">
      {strips.map(({ lane, bars, frames, fewest, most }) => (
        <div className="peers-row" key={nameOf(lane)} data-part={lane.id}>
          <div className="peers-name">
            <b>{nameOf(lane)}</b>
            <span>{frames > 0 ? m.fps(formatNumber(frameRate(lane.run, range))) : m.noFrames}</span>
          </div>
          <svg
            className="peers-strip"
            height={HEIGHT}
            role="img"
            aria-label={m.describeSteps(
              nameOf(lane),
              formatNumber(frames),
              formatNumber(fewest),
              formatNumber(most),
            )}
          >
            <TimeMark range={range} time={time} />
            <Bars bars={bars} mostOfAll={mostOfAll} />
          </svg>
        </div>
      ))}
      <div className="peers-row">
        <WallAxis range={range} />
      </div>
    </div>
  );
}

function describe(bars: StepBar[]): { bars: StepBar[] } & Omit<StepBar, 'left' | 'right'> {
  return {
    bars,
    frames: sum(bars, (bar) => bar.frames),
    fewest: min(bars, (bar) => bar.fewest) ?? 0,
    most: max(bars, (bar) => bar.most) ?? 0,
  };
}

const Bars = memo(function Bars({ bars, mostOfAll }: { bars: StepBar[]; mostOfAll: number }) {
  // A square root keeps one step and two apart in a picture that also holds a hundred.
  const height = (steps: number): number => Math.sqrt(steps / mostOfAll) * TALLEST;
  const peak = greatest(bars, (bar) => bar.most);
  const box = ({ left, right, frames }: StepBar, top: number, bottom: number) => {
    const gap = frames === 1 ? Math.min(1.5, (right - left) * PATH_WIDTH * 0.25) : 0;
    const [x, xEnd] = [left * PATH_WIDTH, right * PATH_WIDTH - gap].map((edge) => edge.toFixed(1));
    return `M${x} ${top.toFixed(1)}H${xEnd}V${bottom}H${x}z`;
  };
  const ran = bars.filter((bar) => bar.most > 0);
  const idle = bars.filter((bar) => bar.fewest === 0);
  return (
    <>
      <svg viewBox={`0 0 ${PATH_WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
        <path
          className="peers-steps"
          d={ran.map((bar) => box(bar, BASELINE - height(bar.most), BASELINE)).join('')}
        />
        <path
          className="peers-idle"
          d={idle.map((bar) => box(bar, BASELINE + 1, BASELINE + 3)).join('')}
        />
      </svg>
      {bars.map((bar) => {
        const share = bar.right - bar.left;
        const middle = bar.left + share / 2;
        const needs = `${bar.most}`.length;
        const isPeak = bar === peak && bar.most > 1;
        if (!isPeak && share < DIGIT_SHARE.wide * needs) return null;
        return (
          <text
            key={bar.left}
            className={
              isPeak ? 'peers-peak' : share < DIGIT_SHARE.narrow * needs ? 'peers-fine' : undefined
            }
            x={percent(middle)}
            y={(BASELINE - height(bar.most) - 3).toFixed(1)}
            textAnchor={isPeak && needs > 1 ? anchor(middle) : 'middle'}
          >
            {bar.most}
          </text>
        );
      })}
    </>
  );
});

/** The finest detail drawn: frames narrower than one column share a bar. */
export const COLUMNS = 400;

export interface StepBar {
  /** Edges as shares of the window, 0 to 1. */
  left: number;
  right: number;
  /** The most and the fewest steps among the bar's frames, so that neither is lost at any zoom. */
  most: number;
  fewest: number;
  frames: number;
}

/** The frames of a window as bars, at most two a column. A frame lasts until the next one starts. */
export function stepBars(run: LoopRun, { start, end }: WallWindow): StepBar[] {
  const share = (time: number) => clamp((time - start) / (end - start), 0, 1);
  const bars: StepBar[] = [];
  let bar: StepBar | undefined;
  for (let frame = Math.max(0, frameAt(run, start)); (run.time[frame] ?? end) < end; frame++) {
    const steps = run.steps[frame]!;
    const left = share(run.time[frame]!);
    const right = share(run.time[frame + 1] ?? end);
    const narrow = right - left < 1 / COLUMNS;
    if (bar && narrow && bar.right - bar.left < 1 / COLUMNS) {
      bar.right = right;
      bar.most = Math.max(bar.most, steps);
      bar.fewest = Math.min(bar.fewest, steps);
      bar.frames++;
    } else {
      bar = { left, right, most: steps, fewest: steps, frames: 1 };
      bars.push(bar);
    }
  }
  return bars;
}
