import { HoldButton } from '../../../src/features/play/hands.tsx';
import { distance } from '../../../src/game/geometry.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { OWN_ID } from '../../../src/game/snapshot.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import { toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { film, type Still } from '../../../src/site/book/figure/film.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { tickrateChoice } from '../../shared/controls.ts';
import { ONLINE, pingSlider } from '../../shared/game-figures.ts';
import { walkButtons } from '../../shared/walk-buttons.tsx';
import { ownUnits } from '../../shared/street.tsx';
import { messages } from './messages.ts';
import { Twins } from './walks.tsx';

const Queue = lazyView(async () => (await import('./command-queue.tsx')).Queue);
const Correction = lazyView(async () => (await import('./command-queue.tsx')).Correction);

const SPAWN = MAPS.yard.spawns[OWN_ID]!;

/** By now the client has joined, at any ping. */
const KEY_DOWN_SECONDS = 1;

function firstStep({ stills }: Take): string {
  const moved = stills.find((still) => ownUnits(still) > SPAWN.x)!;
  return formatMs(moved.frame.end - KEY_DOWN_SECONDS, 0);
}

export const lead = defineHandsOn({
  id: 'lead',
  controls: { ping: pingSlider(200, 300) },
  scenario: ({ ping }) => ({
    ...ONLINE,
    duration: 3.8,
    cvars: { fps_max: 144, net_fakelag: ping / 2 },
    inputs: [
      { time: KEY_DOWN_SECONDS, move: 'right' },
      { time: 1.8, move: 'none' },
      { time: 2.4, move: 'left' },
      { time: 3.2, move: 'none' },
    ],
  }),
  twins: () => [{ cvars: { cl_predict: 0 } }],
  view: { from: 0.8, to: 3.7 },
  moving: { slowSpeed: 1 / 4, start: 1.78 },
  prompt: localize(messages, (m) => m.walkPrompt),
  keys: ['left', 'right'],
  pad: walkButtons,
  draw: (takes, viewing) => <Twins takes={takes} viewing={viewing} />,
  numbers: {
    firstStep: ({ derived }) => firstStep(derived[0]!),
    lateStep: ({ derived }) => firstStep(derived[1]!),
  },
});

const QUEUE = { from: KEY_DOWN_SECONDS, to: KEY_DOWN_SECONDS + 0.75 };
const mostWaiting = (stills: Still[]): number =>
  Math.max(...stills.map(({ client }) => client!.pending.length));

export const queue = defineFigure({
  id: 'queue',
  controls: { ping: pingSlider(200, 300), tickrate: tickrateChoice() },
  scenario: ({ ping, tickrate }) => ({
    ...ONLINE,
    tickrate,
    duration: 1.8,
    cvars: { fps_max: 300, net_fakelag: ping / 2 },
    inputs: [{ time: KEY_DOWN_SECONDS, move: 'right' }],
  }),
  derive: (run) => film(run, QUEUE),
  view: QUEUE,
  moving: { slowSpeed: 1 / 16, opensSlow: true, start: 1.4 },
  draw: ({ derived, view }, viewing) => (
    <Queue stills={derived} most={mostWaiting(derived)} {...{ view, viewing }} />
  ),
  numbers: { most: ({ derived }) => mostWaiting(derived) },
  goals: {
    longQueue: {
      isMet: ({ derived, values }) => values.ping <= 150 && mostWaiting(derived) >= 20,
      solution: { ping: 150, tickrate: 128 },
    },
  },
});

const mostOf = ([take]: Take[], value: (client: NonNullable<Still['client']>) => number): number =>
  Math.round(Math.max(...take!.stills.map(({ client }) => value(client!))));

export const guess = defineHandsOn({
  id: 'guess',
  controls: { predict: toggle({ label: 'cl_predict', initial: true }), ping: pingSlider(200, 300) },
  scenario: ({ predict, ping }) => ({
    ...ONLINE,
    duration: 3.3,
    cvars: { fps_max: 144, net_fakelag: ping / 2, cl_predict: Number(predict) },
    inputs: [
      // Aimed at the middle of the corridor, a grenade lands inside it from anywhere.
      { time: 0.8, aim: { x: 241, y: SPAWN.y }, throw: true },
      { time: 1.45, move: 'right' },
      { time: 2.8, move: 'none' },
    ],
  }),
  view: { from: 0.8, to: 3.2 },
  moving: { slowSpeed: 1 / 8, start: 2.34 },
  prompt: localize(messages, (m) => m.throwPrompt),
  keys: ['left', 'right', 'throw'],
  pad: (hands, values, locale) => (
    <>
      <HoldButton hands={hands} action="throw">
        {messages[locale].throw}
      </HoldButton>
      {walkButtons(hands, values, locale)}
    </>
  ),
  draw: (takes, viewing) => <Correction takes={takes} viewing={viewing} />,
  numbers: {
    correction: ({ derived }) =>
      mostOf(derived, ({ correction }) =>
        correction ? distance(correction.from, correction.to) : 0,
      ),
    replayed: ({ derived }) =>
      mostOf(derived, ({ pending }) => pending.filter(({ isReplayed }) => isReplayed).length),
  },
});
