import { extent, pairs } from 'd3';
import type { ReactNode } from 'react';
import { netGraphAt } from '../../../src/features/network/net-graph-reading.ts';
import { formatFixed, formatMs, formatNumber } from '../../../src/i18n/format.ts';
import { frameAt, type Frame } from '../../../src/sim/recording/frames.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { Strips, type Sample, type Strip } from '../../../src/ui/charts/strips.tsx';
import { cssColour, type ColourToken } from '../../../src/ui/theme/palette.ts';
import { playerIn } from '../../shared/game-figures.ts';
import { Pan, unitsWalked } from '../../shared/pan.tsx';
import { ownUnits } from '../../shared/street.tsx';
import { messages } from './messages.ts';

export const otherUnits = ({ client }: Still): number => playerIn(client, 1).y;

/** `net_graph` is read this often, so that its digits can be read. */
const READING_SECONDS = 0.25;
const RUNNER_PIXELS = 9;
const MAX_STEP_UNITS = 24;

function bars(
  label: string,
  colour: ColourToken,
  domain: Strip['domain'],
  samples: Sample[],
): Strip {
  return { label, domain, series: [{ shape: 'bars', colour, samples }] };
}

function frameTimes(frames: readonly Frame[], topSeconds: number, viewing: Viewing): Strip {
  const samples = frames.map(({ time, frameTime }): Sample => [time, frameTime]);
  const shown = frames.findLast(({ time }) => time <= viewing.time) ?? frames[0]!;
  return {
    ...bars(messages[viewing.locale].frameTime, 'stage-render', [0, topSeconds], samples),
    reading: formatMs(shown.frameTime, 0),
  };
}

/** Your own walk and another player's, with what `net_graph` says meanwhile. */
export function OnlineScene(props: {
  run: FigureRun<unknown, Still[]>;
  viewing: Viewing;
}): ReactNode {
  const { derived: stills, view, trace } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale];
  const [near, far] = extent(stills, otherUnits) as [number, number];
  const share = (otherUnits(stillAt(stills, time)) - near) / (far - near);
  const steps = (step: (before: Still, after: Still) => number): Sample[] =>
    pairs(stills, (before, after) => [after.frame.time, step(before, after)]);
  const ownSteps = steps((a, b) => ownUnits(b) - ownUnits(a));
  const pullUnits = Math.min(0, ...ownSteps.map(([, units]) => units));
  const { fps, server, link } = netGraphAt(trace, time - (time % READING_SECONDS));
  return (
    <>
      <Pan
        {...{ time, width }}
        lanes={[{ label: m.yourView, unitsAt: (at) => ownUnits(stillAt(stills, at)) }]}
        loop={view}
        description={m.pan}
      />
      <Chart width={width} height={40} description={m.other}>
        <text className="chart-title" y={12}>
          {m.other}
        </text>
        <path className="chart-grid" d={`M0 30H${width}`} />
        <circle
          cx={(RUNNER_PIXELS + share * (width - 2 * RUNNER_PIXELS)).toFixed(1)}
          cy={30}
          r={RUNNER_PIXELS}
          fill={cssColour('stage-server')}
        />
      </Chart>
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          frameTimes(
            stills.map(({ frame }) => frame),
            0.1,
            props.viewing,
          ),
          {
            ...bars(m.yourStep, 'stage-client', [pullUnits, MAX_STEP_UNITS], ownSteps),
            height: pullUnits < 0 ? 80 : undefined,
          },
          bars(
            m.theirStep,
            'stage-server',
            [0, MAX_STEP_UNITS],
            steps((a, b) => Math.abs(otherUnits(b) - otherUnits(a))),
          ),
        ]}
      />
      <Readouts
        items={[
          { label: 'fps', value: formatNumber(fps!, 0) },
          { label: 'loss', value: `${formatNumber(100 * link.lossShare, 0)}%` },
          { label: 'var', value: formatMs(server!.startDeviationSeconds, 0) },
        ]}
      />
    </>
  );
}

export function InputLagScene({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const presses = takes.takes[0].scenario.inputs.flatMap(({ time: at, move }): Sample[] =>
    move ? [[at!, Number(move !== 'none')]] : [],
  );
  const end = takes.liveSince === undefined ? takes.view.to : time;
  // A frame is seen once it has been drawn, which is most of the lag at a low frame rate.
  const seen = takes.takes.map(({ stills }) =>
    stills.map((still): Sample => [still.frame.end, ownUnits(still)]),
  );
  const [near, far] = extent(seen.flat(), ([, units]) => units) as [number, number];
  return (
    <>
      <Pan
        {...{ time, width }}
        description={m.pan}
        lanes={seen.map((samples, index) => ({
          label: index === 0 ? m.yourView : m.healthy,
          unitsAt: (at) => (samples.findLast(([shown]) => shown <= at) ?? samples[0]!)[1],
        }))}
      />
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.key,
            domain: [0, 1],
            height: 16,
            series: [
              {
                shape: 'steps',
                colour: 'stage-input',
                samples: [[0, 0], ...presses, [end, presses.at(-1)?.[1] ?? 0]],
              },
            ],
          },
          {
            label: m.walked,
            reading: m.healthyWalked,
            domain: [near, Math.max(far, near + 50)],
            height: 56,
            series: [
              { shape: 'steps', colour: 'ink-soft', dashed: true, samples: seen[1]! },
              { shape: 'steps', colour: 'stage-client', samples: seen[0]! },
            ],
          },
        ]}
      />
    </>
  );
}

export function SlowScene(props: {
  run: FigureRun<unknown, EngineRun>;
  viewing: Viewing;
}): ReactNode {
  const { run, viewing } = props;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  return (
    <>
      <Pan
        {...{ time, width }}
        loop={run.view}
        description={m.pan}
        lanes={[run, run.derived].map(({ host, summary }, index) => ({
          label: index === 0 ? m.yourView : m.healthy,
          reading: m.speed(formatFixed(summary.gameTime / summary.wallTime, 1)),
          unitsAt: (at) => unitsWalked(frameAt(host, at)!, host.tickInterval),
        }))}
      />
      <Strips
        {...{ time, width }}
        view={run.view}
        description={m.chart}
        onScrub={seek}
        strips={[frameTimes(run.frames, 0.25, viewing)]}
      />
    </>
  );
}
