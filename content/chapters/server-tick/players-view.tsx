import type { ReactNode } from 'react';
import { MAPS } from '../../../src/game/maps.ts';
import type { PanePicture } from '../../../src/game/picture.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import type { ColourToken } from '../../../src/ui/theme/palette.ts';
import { playerIn } from '../../shared/game-figures.ts';
import { FacingRunner, RunnerLanes, type LaneScale } from '../../shared/runner-lanes.tsx';
import { Footprints, runnerIn, runnerPath, trailedRunner } from '../../shared/trailed-runner.tsx';
import { messages } from './messages.ts';

function marksOf(
  times: HostTrace['ticks']['columns']['start'],
  from: number,
  to: number,
): Sample[] {
  return Array.from({ length: to - from }, (_, row) => [times.at(from + row), 1]);
}

const snapshotMarks = ({ snapshots }: HostTrace, { from, to }: TimeRange): Sample[] =>
  marksOf(snapshots.columns.time, snapshots.rowFrom(from), snapshots.rowFrom(to));

interface Films {
  healthy: Still[];
  loaded: Still[];
}

/** One runner, seen through a server with time to spare and through the loaded one. */
export function Overload(props: { run: FigureRun<unknown, Films>; viewing: Viewing }): ReactNode {
  const { derived, view, trace } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].seen;
  const server = trace.hosts[1]!;
  const sent = snapshotMarks(server, view);
  const [healthy, loaded] = [runnerPath(derived.healthy), runnerPath(derived.loaded)];
  return (
    <>
      <RunnerLanes
        width={width}
        description={m.twoServers}
        lanes={[
          { label: m.healthy, draw: trailedRunner(healthy, time, 'ink-soft') },
          { label: m.loaded, draw: trailedRunner(loaded, time, 'stage-client') },
        ]}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.place,
            domain: [-115, 115],
            height: 64,
            series: [
              { shape: 'line', colour: 'ink-soft', samples: healthy, dashed: true },
              { shape: 'steps', colour: 'stage-client', samples: loaded, part: 'drawn' },
            ],
          },
          {
            label: m.sent,
            reading: m.perSecond(Math.round(sent.length / (view.to - view.from))),
            domain: [0, 1],
            height: 16,
            series: [{ shape: 'bars', colour: 'stage-server', samples: sent, part: 'sent' }],
          },
        ]}
      />
    </>
  );
}

/** How far the player's picture is behind the server, in seconds, on average. */
export function meanLag(stills: readonly Still[], tickInterval: number): number {
  const ticks = stills.reduce((sum, { server, client }) => sum + server!.tick - client!.tick, 0);
  return (ticks / stills.length) * tickInterval;
}

const CLOSE_UP_UNITS = 46;

/** A close-up of the runner at both ends, with a mark for each tick and for each snapshot. */
export function Updates(props: {
  run: FigureRun<unknown, { stills: Still[] }>;
  viewing: Viewing;
}): ReactNode {
  const { derived, view, trace } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].seen;
  const { stills } = derived;
  const server = trace.hosts[1]!;
  const { ticks } = server;
  const now = stillAt(stills, time);
  const past = stills.slice(0, stills.indexOf(now) + 1);
  const middle = (runnerIn(stills[0]!.server) + runnerIn(stills.at(-1)!.server)) / 2 - 4;
  const told = past.flatMap(({ client }) => {
    const { previous, next } = playerIn(client, 1).between!;
    return [previous, next].map(({ y }) => y - MAPS.yard.spawns[1]!.y);
  });
  const lane =
    (pane: PanePicture | null, places: number[], colour: ColourToken) => (scale: LaneScale) => (
      <>
        <Footprints places={places.map((at) => at - middle)} {...{ scale, colour }} />
        <FacingRunner at={runnerIn(pane) - middle} scale={scale} />
      </>
    );
  const strip = (label: string, samples: Sample[], colour: ColourToken) => ({
    label,
    domain: [0, 1] as const,
    height: 16,
    series: [{ shape: 'bars', colour, samples } as const],
  });
  const tickMarks = marksOf(ticks.columns.start, ticks.rowFrom(view.from), ticks.rowFrom(view.to));
  return (
    <>
      <RunnerLanes
        width={width}
        unitsAcross={CLOSE_UP_UNITS}
        description={m.bothEnds}
        lanes={[
          {
            label: m.server,
            draw: lane(
              now.server,
              past.map((still) => runnerIn(still.server)),
              'stage-server',
            ),
          },
          {
            label: m.screen,
            reading: m.behind(formatMs(meanLag(stills, server.tickInterval), 0)),
            draw: lane(now.client, told, 'stage-client'),
          },
        ]}
      />
      <Strips
        {...{ time, width, view }}
        description={messages[locale].ticksAndSnapshots}
        onScrub={seek}
        strips={[
          strip(m.ticks, tickMarks, 'stage-server'),
          strip(m.sent, snapshotMarks(server, view), 'stage-client'),
        ]}
      />
    </>
  );
}
