import { useId, type ReactNode } from 'react';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { unitsWalked } from '../../shared/pan.tsx';
import { Street } from '../../shared/street.tsx';
import { messages } from './messages.ts';

const HEADING = 20;
const CELL_HEIGHT = 58;
const CELL_GAP = 4;
const BETWEEN = 26;
const LOWER = HEADING + CELL_HEIGHT + BETWEEN;
const HEIGHT = LOWER + CELL_HEIGHT + HEADING;

type Run = Pick<EngineRun, 'host' | 'frames'>;

/** How many frames a run has got through, and how much of the next, some time after its first began. */
export function framesThrough({ host, frames }: Run, seconds: number): number {
  const time = frames[0]!.time + Math.max(0, seconds);
  const row = host.frames.rowAt(time);
  return row + (time - frames[row]!.time) / frames[row + 1]!.frameTime;
}

/** Two runs as strips of film that pass through one gate, a picture in each frame. */
export function FilmStrips(props: { perfect: Run; actual: Run; viewing: Viewing }): ReactNode {
  const { perfect, actual, viewing } = props;
  const { time, width, locale } = viewing;
  const m = messages[locale].filmStrips;
  const clipId = useId();
  const pitch = width < 500 ? 104 : 150;
  const gate = Math.round(width / 2);
  const seconds = time - actual.frames[0]!.time;
  const [due, done] = [framesThrough(perfect, seconds), framesThrough(actual, seconds)];
  const x = (frame: number, through: number): string =>
    (gate + (frame - through) * pitch).toFixed(1);
  const inView = (through: number): number[] =>
    Array.from(
      { length: Math.ceil(width / pitch) + 1 },
      (_, cell) => Math.floor(through - gate / pitch) + cell,
    ).filter((frame) => frame >= 0);

  const strip = ({ frames, host }: Run, through: number, top: number): ReactNode =>
    inView(through).map((frame) => (
      <g key={frame} transform={`translate(${x(frame, through)} ${top})`}>
        <Street
          units={unitsWalked(frames[frame]!, host.tickInterval)}
          width={pitch - CELL_GAP}
          height={CELL_HEIGHT}
        />
        <text className="chart-title" x={6} y={14}>
          {frame}
        </text>
      </g>
    ));

  return (
    <Chart width={width} height={HEIGHT} description={m.description}>
      <clipPath id={clipId}>
        <rect width={width} height={HEIGHT} />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>
        <g data-part="timetable">{strip(perfect, due, HEADING)}</g>
        <g>{strip(actual, done, LOWER)}</g>
        <path
          data-part="late"
          d={inView(done)
            .map((frame) => `M${x(frame, due)} ${LOWER - BETWEEN}V${LOWER}H${x(frame, done)}z`)
            .join('')}
          fill={cssColour('danger')}
          fillOpacity={0.3}
          stroke={cssColour('danger')}
          strokeLinejoin="round"
        />
      </g>
      <path
        d={`M${gate} ${HEADING - 4}V${HEIGHT - HEADING + 4}`}
        stroke={cssColour('ink')}
        strokeWidth={1.5}
      />
      <text x={gate} y={HEADING - 8} textAnchor="middle">
        {m.now}
      </text>
      <text className="chart-title" y={HEADING - 7}>
        {m.perfect}
      </text>
      <text className="chart-title" y={HEIGHT - 4}>
        {m.actual}
      </text>
    </Chart>
  );
}
