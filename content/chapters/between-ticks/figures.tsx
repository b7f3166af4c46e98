import { range } from 'd3';
import { distance, type Point } from '../../../src/game/geometry.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { OWN_ID } from '../../../src/game/snapshot.ts';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { DotRows, type DotRow } from '../../../src/ui/charts/dot-rows.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';
import { messages as shared } from '../../shared/messages.ts';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { ONLINE, playerIn, WorldView } from '../../shared/game-figures.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { fpsSlider, msSlider } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);

const SPAWN = MAPS.yard.spawns[OWN_ID]!;
const TARGET_ID = 1;

function walk(tickrate: number, fps: number, interpolate: boolean): ScenarioInput {
  return {
    tickrate,
    duration: 0.8,
    cvars: { fps_max: fps, cl_interpolate: Number(interpolate) },
    inputs: [{ time: 0, move: 'right' }],
  };
}

const STRIDE = { from: 0.25, to: 0.405 };
const walked = (stills: Still[]): number[] =>
  stills.map(({ client }) => playerIn(client).x - SPAWN.x);
const placesIn = (values: readonly number[]): number => new Set(values).size;

export const footprints = defineFigure({
  id: 'footprints',
  controls: { fps: fpsSlider(144) },
  scenario: ({ fps }) => walk(64, fps, true),
  derive: (run, { fps }) => ({
    smooth: walked(film(run, STRIDE)),
    stepped: walked(film(runEngine(walk(64, fps, false)), STRIDE)),
    ticks: film(runEngine(walk(64, 300, false)), { from: 0, to: 0.5 }),
  }),
  view: STRIDE,
  draw: ({ derived: { smooth, stepped, ticks } }, { locale }) => {
    const m = messages[locale];
    const row = (label: string, part: string, values: number[]): DotRow => ({
      label,
      part,
      values,
      note: m.places(values.length, placesIn(values)),
      colour: 'stage-client-text',
    });
    return (
      <DotRows
        description={m.footprints}
        rows={[row(m.latestTick, 'stepped', stepped), row(m.interpolated, 'smooth', smooth)]}
        axis={{ label: m.walked, domain: [56, 104] }}
        guides={{ values: [...new Set(walked(ticks))], part: 'tick-places' }}
      />
    );
  },
  numbers: {
    frames: ({ derived }) => derived.stepped.length,
    steppedPlaces: ({ derived }) => placesIn(derived.stepped),
    tickless: ({ summary, frames }) => formatShare(summary.framesWithoutTick / frames.length),
  },
});

const SLOW_TICKS = { from: 0.44, to: 0.64 };

export const blend = defineFigure({
  id: 'blend',
  controls: { interpolate: toggle({ label: 'cl_interpolate', initial: true }) },
  scenario: ({ interpolate }) => walk(20, 144, interpolate),
  derive: (run) => film(run, SLOW_TICKS),
  view: SLOW_TICKS,
  playhead: { speed: 0.03, start: 0.516 },
  draw: (run, viewing) => (
    <>
      <WorldView
        picture={stillAt(run.derived, viewing.time)}
        panes={['client']}
        ghosts={['ticks']}
        region={{ x: 160, y: 175, width: 170, height: 50 }}
      />
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['ticks', 'interpolation']}
        label={messages[viewing.locale].fraction}
      />
    </>
  ),
});

const CROSSING = { from: 1.6, to: 2.1 };

/** The share of frames that had no newer snapshot to interpolate towards. */
function stalledShare(stills: Still[]): number {
  const stalled = stills.filter(({ client }) => {
    const { previous, next } = playerIn(client, TARGET_ID).between!;
    return distance(previous, next) === 0;
  });
  return stalled.length / stills.length;
}

export const others = defineFigure({
  id: 'others',
  controls: {
    ratio: slider({ label: 'cl_interp_ratio', initial: 2, min: 1, max: 5 }),
    jitter: msSlider('net_fakejitter', 0, 0, 40, 5),
  },
  scenario: ({ ratio, jitter }) => ({
    ...ONLINE,
    duration: 2.2,
    strafers: 1,
    cvars: { net_fakelag: 40, net_fakejitter: jitter, cl_interp_ratio: ratio },
  }),
  derive: (run) => film(run, CROSSING),
  view: CROSSING,
  draw: ({ derived, values, host }, { locale }) => {
    const m = messages[locale];
    const path = (side: 'server' | 'client'): [number, number][] =>
      derived.map((still) => [
        (still.frame.time - CROSSING.from) * 1e3,
        playerIn(still[side], TARGET_ID).y,
      ]);
    return (
      <>
        <LineChart
          description={m.target}
          height={300}
          x={{ label: shared[locale].time, domain: [0, 500] }}
          y={{ label: m.position, domain: [110, 290] }}
          series={[
            { label: m.onServer, colour: 'server', step: true, points: path('server') },
            { label: m.onScreen, colour: 'client', points: path('client'), part: 'drawn' },
          ]}
        />
        <Readouts
          items={[
            { label: m.delay, value: formatMs(values.ratio * host.tickInterval) },
            { label: m.stalled, value: formatShare(stalledShare(derived)) },
          ]}
        />
      </>
    );
  },
  numbers: { stalled: ({ derived }) => formatShare(stalledShare(derived)) },
  goals: {
    rideItOut: {
      isMet: ({ derived, values }) => values.jitter >= 30 && stalledShare(derived) === 0,
      solution: { jitter: 30, ratio: 4 },
    },
  },
});

const FLICK = { from: 0.2, to: 0.32 };
const MOUSE_REPORTS = 50;
const degrees = ({ x, y }: Point): number => (Math.atan2(y, x) * 180) / Math.PI;

/** A mouse turn of a tenth of a second, which speeds up and slows down again. */
const flickInputs = range(MOUSE_REPORTS + 1).map((report) => {
  const done = report / MOUSE_REPORTS;
  return {
    time: (FLICK.from * 1e3 + 2 * report) / 1e3,
    aim: { x: SPAWN.x + 200, y: SPAWN.y + Math.round(170 * done * done * (3 - 2 * done)) },
  };
});

const aims = (stills: Still[], side: 'server' | 'client'): [number, number][] =>
  stills.map((still) => [
    (still.frame.time - FLICK.from) * 1e3,
    degrees(playerIn(still[side]).aim),
  ]);

export const flick = defineFigure({
  id: 'flick',
  controls: { fps: fpsSlider(300) },
  scenario: ({ fps }) => ({ duration: 0.4, cvars: { fps_max: fps }, inputs: flickInputs }),
  derive: (run) => film(run, { from: FLICK.from - 0.04, to: FLICK.to + 0.04 }),
  view: FLICK,
  draw: ({ derived }, { locale }) => {
    const m = messages[locale];
    return (
      <LineChart
        description={m.turning}
        x={{ label: shared[locale].time, domain: [0, 120] }}
        y={{ label: m.angle, domain: [0, 42] }}
        series={[
          {
            label: m.inFrames,
            colour: 'input',
            step: true,
            points: aims(derived, 'client'),
            part: 'frame-aim',
          },
          {
            label: m.inCommands,
            colour: 'server',
            step: true,
            points: aims(derived, 'server'),
            part: 'command-aim',
          },
        ]}
      />
    );
  },
  numbers: {
    frameTurns: ({ derived }) => placesIn(aims(derived, 'client').map(([, aim]) => aim)) - 1,
    commandTurns: ({ derived }) => placesIn(aims(derived, 'server').map(([, aim]) => aim)) - 1,
  },
});
