import { range, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { displayedBetween, type DisplayedFrame } from '../../sim/display/displayed-frames.ts';
import { screenOf } from '../../sim/display/presents.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { TimeRange } from '../../timeline/time-range.ts';
import { latencyMessages } from './messages.ts';
import './latency.css';

const LANES = {
  engine: { top: 18, height: 18 },
  gpu: { top: 66, height: 18 },
  screen: { top: 114, height: 72 },
};
const HEIGHT_PIXELS = 188;
/** A block with less room than this for each digit shows only the last two of its frame's number. */
const DIGIT_PIXELS = 8;

export interface DisplayViewProps {
  host: HostTrace;
  /** A few refreshes: every frame in it is drawn. */
  view: TimeRange;
}

/** Which frames reach the screen, and how much of it each one gets. */
export function DisplayView({ host, view }: DisplayViewProps): ReactNode {
  const m = useMessages(latencyMessages);
  const [ref, width] = useElementWidth(680);
  const display = screenOf(host.process);
  if (!display) return <p className="latency-note">{m.noFrames}</p>;
  const { refreshHz, vsync, vrr, framesInFlight } = display;
  const rule = vrr ? m.variable : !vsync ? m.torn : framesInFlight ? m.queued : m.whole;
  const x = scaleLinear([view.from, view.to], [0, width]).clamp(true);
  const frames = displayedBetween(host, view.from, view.to);
  const begun = frames.filter(({ start }) => start >= view.from);
  const summary =
    begun.length === 0
      ? m.noFrames
      : `${m.reached(begun.filter(({ screen }) => screen).length, begun.length)} ${rule}`;
  const refreshes = vrr
    ? variableRefreshes(frames, refreshHz)
    : range(Math.floor(view.from * refreshHz), view.to * refreshHz);
  const { screen } = LANES;
  return (
    <div ref={ref} className="latency">
      <Chart width={width} height={HEIGHT_PIXELS} description={summary}>
        {frames.map((frame) => (
          <Frame key={frame.row} frame={frame} x={x} refreshHz={refreshHz} refreshes={refreshes} />
        ))}
        <g data-part="refresh">
          {refreshes.map((count) => (
            <rect
              key={count}
              className="display-refresh"
              x={x(count / refreshHz)}
              width={x((count + 1) / refreshHz) - x(count / refreshHz)}
              y={screen.top}
              height={screen.height}
            />
          ))}
        </g>
        {(['engine', 'gpu', 'screen'] as const).map((lane) => (
          <text key={lane} className="chart-title chart-halo" y={LANES[lane].top - 6}>
            {m.lanes[lane]}
          </text>
        ))}
      </Chart>
      <p className="latency-note">{summary}</p>
    </div>
  );
}

/** When each scan-out begins, in refresh intervals: with a frame, or straight after the last if a frame tore that. */
function variableRefreshes(frames: DisplayedFrame[], refreshHz: number): number[] {
  const starts: number[] = [];
  for (const { screen, torn } of frames) {
    if (!screen) continue;
    const [shown, last] = [screen.start * refreshHz, starts.at(-1)];
    if (last === undefined || !torn) starts.push(shown);
    else if (shown >= last + 1) starts.push(last + 1);
  }
  return starts;
}

interface FrameProps {
  frame: DisplayedFrame;
  x: (time: number) => number;
  refreshHz: number;
  refreshes: number[];
}

function Frame({ frame, x, refreshHz, refreshes }: FrameProps): ReactNode {
  const { row, start, present, gpu, screen } = frame;
  const block = (
    from: number,
    to: number,
    top: number,
    height: number,
    part: string,
  ): ReactNode => {
    const width = x(to) - x(from);
    return (
      width > 0 && (
        <g key={top + from} data-part={part}>
          <rect x={x(from)} width={width} y={top} height={height} />
          {width >= 16 && height >= 11 && (
            <text x={x(from) + width / 2} y={top + height / 2} dy="0.35em">
              {width >= DIGIT_PIXELS * String(row).length ? row : row % 100}
            </text>
          )}
        </g>
      )
    );
  };
  const link = (
    from: number,
    lane: { top: number; height: number },
    to: number,
    top: number,
  ): ReactNode =>
    x(from) > 0 &&
    x(to) < x(Infinity) && <line x1={x(from)} y1={lane.top + lane.height} x2={x(to)} y2={top} />;
  // Each refresh is drawn as the picture that it scans out, with this frame's strip in it.
  const strips = refreshes.map((count) => {
    const top = screen ? Math.max(0, screen.start * refreshHz - count) : 1;
    const bottom = screen ? Math.min(1, screen.end * refreshHz - count) : 0;
    const { height } = LANES.screen;
    return (
      bottom - top > 1e-6 &&
      block(
        count / refreshHz,
        (count + 1) / refreshHz,
        LANES.screen.top + top * height,
        (bottom - top) * height,
        'screen',
      )
    );
  });
  return (
    <g className="display-frame" data-seen={screen !== null} data-odd={row % 2 === 1 || undefined}>
      {block(start, present, LANES.engine.top, LANES.engine.height, 'frames')}
      {gpu && link(present, LANES.engine, gpu.start, LANES.gpu.top)}
      {gpu && block(gpu.start, gpu.end, LANES.gpu.top, LANES.gpu.height, 'gpu')}
      {gpu && screen && link(gpu.end, LANES.gpu, screen.start, LANES.screen.top)}
      {strips}
    </g>
  );
}
