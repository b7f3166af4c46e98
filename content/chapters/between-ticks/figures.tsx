import { MAPS } from '../../../src/game/maps.ts';
import { OWN_ID } from '../../../src/game/snapshot.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { DotRows, type DotRow } from '../../../src/ui/charts/dot-rows.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { Corridor } from '../../shared/corridor.tsx';
import { Crossing, isStalled } from './crossing.tsx';
import { degreesIn, flicks } from '../../shared/turning.tsx';
import { Turning } from './turning.tsx';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { ONLINE, playerIn, WorldView } from '../../shared/game-figures.ts';
import { fpsSlider, msSlider } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);

const SPAWN = MAPS.yard.spawns[OWN_ID]!;

function walk(tickrate: number, fps: number, interpolate: boolean): ScenarioInput {
  return {
    tickrate,
    duration: 0.8,
    cvars: { fps_max: fps, cl_interpolate: Number(interpolate) },
    inputs: [{ time: 0, move: 'right' }],
  };
}

const STRIDE = { from: 0.25, to: 0.405 };
const FOOTPATH = [56, 104] as const;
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
    times: run.frames
      .map(({ time }) => time)
      .filter((time) => time >= STRIDE.from && time <= STRIDE.to),
    ticks: film(runEngine(walk(64, 300, false)), { from: 0, to: 0.5 }),
  }),
  view: STRIDE,
  moving: { slowSpeed: 1 / 32, opensSlow: true, start: 0.35 },
  draw: ({ derived: { smooth, stepped, ticks, times } }, { locale, time, width }) => {
    const m = messages[locale];
    const frame = Math.max(
      0,
      times.findLastIndex((each) => each <= time),
    );
    const row = (label: string, part: string, values: number[]): DotRow => ({
      label,
      part,
      values,
      // Without JavaScript nothing plays, so the still shows the whole walk.
      reached: import.meta.env.SSR ? undefined : frame + 1,
      note: m.places(values.length, placesIn(values)),
      colour: 'stage-client-text',
    });
    const rows = [row(m.latestTick, 'stepped', stepped), row(m.interpolated, 'smooth', smooth)];
    // The margins of the dots' axis, so that each player stands over their own dot.
    const margin = (12 * (FOOTPATH[1] - FOOTPATH[0])) / (width - 24);
    return (
      <>
        <div className="scene">
          <Corridor
            span={[FOOTPATH[0] - margin, FOOTPATH[1] + margin]}
            width={width}
            description={m.twoWalks}
            lanes={rows.map(({ label, part, colour, values }) => ({
              label,
              part,
              colour,
              at: values[frame]!,
              prints: { colour, at: values.slice(0, frame + 1) },
            }))}
          />
        </div>
        <DotRows
          description={m.footprints}
          rows={rows}
          axis={{ label: m.walked, domain: FOOTPATH }}
          guides={{ values: [...new Set(walked(ticks))], part: 'tick-places' }}
        />
      </>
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
  moving: { slowSpeed: 1 / 32, opensSlow: true, start: 0.516 },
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

const stalledShare = (stills: Still[]): number => stills.filter(isStalled).length / stills.length;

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
  moving: { slowSpeed: 1 / 8, opensSlow: true, start: 1.9 },
  draw: ({ derived, values, host, view }, viewing) => {
    const m = messages[viewing.locale];
    return (
      <>
        <Crossing stills={derived} {...{ view, viewing }} />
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

const FLICK_SECONDS = 0.1;
const RIGHT_SECONDS = 0.24;
const BACK_SECONDS = 0.44;

const flickInputs = flicks(RIGHT_SECONDS, BACK_SECONDS, FLICK_SECONDS);

const turnsIn = (stills: readonly Still[], side: 'client' | 'server'): number =>
  placesIn(
    stills.filter(({ frame }) => frame.time < BACK_SECONDS).map((still) => degreesIn(still, side)),
  ) - 1;

export const flick = defineHandsOn({
  id: 'flick',
  controls: { fps: fpsSlider(300) },
  scenario: ({ fps }) => ({ duration: 0.7, cvars: { fps_max: fps }, inputs: flickInputs }),
  view: { from: 0.2, to: 0.6 },
  moving: { slowSpeed: 1 / 8, opensSlow: true, start: 0.295 },
  prompt: localize(messages, (m) => m.prompt),
  draw: (takes, viewing) => <Turning takes={takes} viewing={viewing} />,
  numbers: {
    frameTurns: ({ derived }) => turnsIn(derived[0]!.stills, 'client'),
    commandTurns: ({ derived }) => turnsIn(derived[0]!.stills, 'server'),
  },
});
