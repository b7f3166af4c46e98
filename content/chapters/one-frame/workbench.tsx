import { useId, type ReactNode } from 'react';
import type { Stage } from '../../../src/base/stages.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { unitsWalked } from '../../shared/pan.tsx';
import { Runner } from '../../shared/runner.tsx';
import { Street } from '../../shared/street.tsx';
import { messages } from './messages.ts';
import { shareDone, stageArcs } from './stage-arcs.ts';

const HEADING = 20;
const HEIGHT = 130;
const FLOOR = 118;
const SCALE = 1.25;
const GAP = 12;
const MAX_ACROSS = 260;
const JOBS = ['input', 'server', 'client', 'render', 'sound', 'sleep'] as const;

/** A sketch of what each stage of a frame adds to its picture, beside the picture that is on screen. */
export function Workbench(props: {
  run: Pick<FigureRun, 'host' | 'frames' | 'view'>;
  viewing: Viewing;
}): ReactNode {
  const { host, frames, view } = props.run;
  const { time, width, locale } = props.viewing;
  const m = messages[locale].workbench;
  const clipId = useId();
  const made = frames[host.frames.rowAt(view.from)]!;
  const before = frames[made.index - 1]!;
  const arcs = stageArcs(host, view.from, view.to);
  const done = (stage: Stage): number => shareDone(arcs, stage, time);
  const job = JOBS.findLast((stage) => done(stage) > 0) ?? 'input';
  const shown = done('render') === 1 ? made : before;
  const across = Math.min(MAX_ACROSS, (width - GAP) / 2);
  const left = (width - GAP) / 2 - across;
  const camera = unitsWalked(before, host.tickInterval);
  const street = { camera, width: across, height: HEIGHT };
  const refereed = unitsWalked(done('server') < 1 ? before : made, host.tickInterval, false);
  const painted = HEIGHT * done('render');
  const inner = across - 16;
  return (
    <Chart width={width} height={HEADING + HEIGHT + 26} description={m.description}>
      <g transform={`translate(${left} ${HEADING})`}>
        <text className="chart-title" y={-7}>
          {m.making(made.index)}
        </text>
        <rect
          width={across}
          height={HEIGHT}
          rx={6}
          fill={cssColour('raised')}
          stroke={cssColour('rule')}
        />
        <g data-part="input" transform="translate(18 18)" opacity={0.25 + 0.75 * done('input')}>
          <rect width={26} height={26} rx={5} fill={cssColour('stage-input')} />
          <path
            d="M6 13h13m-5-5 5 5-5 5"
            fill="none"
            stroke={cssColour('on-stage')}
            strokeWidth={2}
          />
        </g>
        {done('server') > 0 && (
          <g data-part="server">
            <path d={`M0 ${FLOOR}H${across}`} stroke={cssColour('stage-server')} />
            <Runner
              x={across / 2 + (refereed - camera) * SCALE}
              y={FLOOR}
              pixelsPerUnit={SCALE}
              units={refereed}
              colour="stage-server"
            />
          </g>
        )}
        {done('client') > 0 && (
          <path
            data-part="client"
            d={`M8 26V8h18M${inner - 10} 8h18v18m0 ${HEIGHT - 52}v18h-18M26 ${HEIGHT - 8}H8v-18`}
            fill="none"
            stroke={cssColour('stage-client')}
            strokeWidth={3}
          />
        )}
        <clipPath id={clipId}>
          <rect width={across} height={painted.toFixed(1)} />
        </clipPath>
        <g clipPath={`url(#${clipId})`}>
          <Street {...street} units={unitsWalked(made, host.tickInterval)} />
        </g>
        {painted > 0 && painted < HEIGHT && (
          <path
            d={`M0 ${painted.toFixed(1)}H${across}`}
            stroke={cssColour('stage-render')}
            strokeWidth={3}
          />
        )}
      </g>
      <g transform={`translate(${left + across + GAP} ${HEADING})`}>
        <text className="chart-title" y={-7}>
          {m.showing(shown.index)}
        </text>
        <Street {...street} units={unitsWalked(shown, host.tickInterval)} />
        <rect
          width={across}
          height={HEIGHT}
          rx={6}
          fill="none"
          stroke={cssColour('ink')}
          strokeWidth={2}
        />
      </g>
      <text
        x={width / 2}
        y={HEADING + HEIGHT + 22}
        textAnchor="middle"
        style={{ fill: cssColour(`stage-${job}-text`), fontSize: 14, fontWeight: 600 }}
      >
        {m.jobs[job]}
      </text>
    </Chart>
  );
}
