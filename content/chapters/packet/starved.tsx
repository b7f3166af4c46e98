import type { ReactNode } from 'react';
import { formatNumber } from '../../../src/i18n/format.ts';
import { snapshotTraffic } from '../../../src/sim/recording/traffic.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Strips, type Strip } from '../../../src/ui/charts/strips.tsx';
import type { ColourToken } from '../../../src/ui/theme/palette.ts';
import { ONLINE } from '../../shared/game-figures.ts';
import { RunnerLanes } from '../../shared/runner-lanes.tsx';
import { runnerPath, trailedRunner } from '../../shared/trailed-runner.tsx';
import type { Still } from '../../../src/site/book/figure/film.ts';
import { messages } from './messages.ts';
import { chokesIn, isLost, snapshotsIn } from './packets.ts';

/** One lap of the runner. */
export const LAP = { from: 1.35, to: 3.11 };

export const TEN_PLAYERS: ScenarioInput = {
  ...ONLINE,
  strafers: 9,
  duration: LAP.to + 0.1,
  cvars: { fps_max: 64, net_fakelag: 20 },
};

export const formatPercent = (share: number): string => `${formatNumber(100 * share, 0)}%`;

/** One runner, seen over a perfect link and over this one, with the fate of every snapshot. */
export function Starved(props: {
  run: FigureRun<unknown, { own: Still[]; healthy: Still[] }>;
  viewing: Viewing;
}): ReactNode {
  const { derived, view, trace } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].fates;
  const sent = snapshotsIn(trace, view);
  const traffic = snapshotTraffic(trace.server, view.from, view.to);
  const arrived = sent.filter((packet) => !isLost(packet)).map((packet) => packet.time);
  const lost = sent.filter(isLost).map((packet) => packet.time);
  const strip = (
    part: 'arrived' | 'choked' | 'lost',
    reading: string,
    times: number[],
    colour: ColourToken,
  ): Strip => ({
    label: m[part],
    reading,
    domain: [0, 1],
    height: 14,
    series: [{ shape: 'bars', colour, part, samples: times.map((at) => [at, 1]) }],
  });
  const perSecond = m.perSecond(Math.round(arrived.length / (view.to - view.from)));
  return (
    <>
      <RunnerLanes
        width={width}
        description={m.twoLinks}
        lanes={[
          { label: m.healthy, draw: trailedRunner(runnerPath(derived.healthy), time, 'ink-soft') },
          { label: m.own, draw: trailedRunner(runnerPath(derived.own), time, 'stage-client') },
        ]}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          strip('arrived', perSecond, arrived, 'stage-server'),
          strip(
            'choked',
            `choke ${formatPercent(traffic.chokeShare)}`,
            chokesIn(trace, view),
            'ink-soft',
          ),
          strip('lost', `loss ${formatPercent(traffic.lossShare)}`, lost, 'danger'),
        ]}
      />
    </>
  );
}
