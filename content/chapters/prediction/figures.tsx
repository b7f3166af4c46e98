import { distance } from '../../../src/game/geometry.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { OWN_ID } from '../../../src/game/snapshot.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import { GAME_PRESETS } from '../../../src/sim/presets/game-presets.ts';
import { toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { tickrateChoice } from '../../shared/controls.ts';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { ONLINE, pingSlider, playerIn, WorldView } from '../../shared/game-figures.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { messages as shared } from '../../shared/messages.ts';
import { messages } from './messages.ts';

const SPAWN = MAPS.yard.spawns[OWN_ID]!;

/** From the key press, which comes once the client has joined at any ping. */
const WALK = { from: 1, to: 1.8 };
const KEY_HELD = [
  { time: WALK.from, move: 'right' },
  { time: WALK.from + 0.4, move: 'none' },
] as const;

function overTime(stills: Still[], valueOf: (still: Still) => number): [number, number][] {
  return stills.map((still) => [(still.frame.time - WALK.from) * 1e3, valueOf(still)]);
}

function firstStep(stills: Still[]): string {
  const moved = stills.find(({ client }) => playerIn(client).x > SPAWN.x)!;
  return formatMs(moved.frame.end - WALK.from, 0);
}

export const lead = defineFigure({
  id: 'lead',
  controls: { predict: toggle({ label: 'cl_predict', initial: true }), ping: pingSlider(200, 300) },
  scenario: ({ predict, ping }) => ({
    ...ONLINE,
    duration: 1.9,
    cvars: { fps_max: 144, net_fakelag: ping / 2, cl_predict: Number(predict) },
    inputs: [...KEY_HELD],
  }),
  derive: (run) => film(run, WALK),
  view: WALK,
  draw: ({ derived }, { locale }) => {
    const m = messages[locale];
    return (
      <>
        <LineChart
          description={m.threePlaces}
          height={280}
          x={{ label: m.sinceKey, domain: [0, 800] }}
          y={{ label: m.walked, domain: [0, 110] }}
          series={[
            {
              label: m.onScreen,
              colour: 'client',
              part: 'drawn',
              points: overTime(derived, ({ client }) => playerIn(client).x - SPAWN.x),
            },
            {
              label: m.onServer,
              colour: 'server',
              part: 'true',
              step: true,
              points: overTime(derived, ({ server }) => playerIn(server).x - SPAWN.x),
            },
            {
              label: m.lastHeard,
              colour: 'ink-soft',
              part: 'heard',
              dashed: true,
              points: overTime(derived, ({ client }) => client!.confirmed!.x - SPAWN.x),
            },
          ]}
        />
        <Readouts items={[{ label: m.firstStep, value: firstStep(derived) }]} />
      </>
    );
  },
  numbers: { firstStep: ({ derived }) => firstStep(derived) },
});

const QUEUE = { from: WALK.from, to: WALK.from + 0.2 };
const waiting = ({ client }: Still): number => client!.unansweredCommands;
const mostWaiting = (stills: Still[]): number => Math.max(...stills.map(waiting));

export const queue = defineFigure({
  id: 'queue',
  controls: { ping: pingSlider(200, 300), tickrate: tickrateChoice() },
  scenario: ({ ping, tickrate }) => ({
    ...ONLINE,
    tickrate,
    duration: 1.3,
    cvars: { fps_max: 300, net_fakelag: ping / 2 },
    inputs: [KEY_HELD[0]],
  }),
  derive: (run) => film(run, QUEUE),
  view: QUEUE,
  draw: ({ derived }, { locale }) => {
    const m = messages[locale];
    return (
      <>
        <LineChart
          description={m.queue}
          x={{ label: shared[locale].time, domain: [0, 200] }}
          y={{ label: m.commands, domain: [0, 45] }}
          series={[
            {
              label: m.unanswered,
              colour: 'input',
              part: 'unanswered',
              step: true,
              points: overTime(derived, waiting),
            },
          ]}
        />
        <Readouts items={[{ label: m.mostWaiting, value: String(mostWaiting(derived)) }]} />
      </>
    );
  },
  numbers: { most: ({ derived }) => mostWaiting(derived) },
  goals: {
    longQueue: {
      isMet: ({ derived, values }) => values.ping <= 150 && mostWaiting(derived) >= 20,
      solution: { ping: 150, tickrate: 128 },
    },
  },
});

const BLAST = { from: 0.8, to: 2.1 };

export const guess = defineFigure({
  id: 'guess',
  controls: { predict: toggle({ label: 'cl_predict', initial: true }), ping: pingSlider(200, 300) },
  scenario: ({ predict, ping }) => ({
    ...GAME_PRESETS.prediction.scenario,
    duration: 2.2,
    cvars: { fps_max: 144, net_fakelag: ping / 2, cl_predict: Number(predict) },
  }),
  derive: (run) => film(run, BLAST),
  view: BLAST,
  playhead: { speed: 0.2, start: 1.3 },
  draw: ({ derived }, { time }) => (
    <WorldView
      picture={stillAt(derived, time)}
      ghosts={['prediction']}
      region={{ x: 80, y: 120, width: 360, height: 160 }}
    />
  ),
  numbers: {
    correction: ({ derived }) =>
      Math.round(
        Math.max(
          ...derived.map(({ client }) =>
            client?.correction ? distance(client.correction.from, client.correction.to) : 0,
          ),
        ),
      ),
  },
});
