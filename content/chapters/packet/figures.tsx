import { netGraphAt } from '../../../src/features/network/net-graph-reading.ts';
import { HoldButton } from '../../../src/features/play/hands.tsx';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatBandwidth, formatMs } from '../../../src/i18n/format.ts';
import { snapshotTraffic } from '../../../src/sim/recording/traffic.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { msSlider } from '../../shared/controls.ts';
import { ONLINE } from '../../shared/game-figures.ts';
import { walkButtons } from '../../shared/walk-buttons.tsx';
import { messages } from './messages.ts';
import { snapshotsIn } from './packets.ts';
import { LAP, Starved, TEN_PLAYERS } from './starved.tsx';

const Changes = lazyView(async () => (await import('./changes.tsx')).Changes);
const Exchange = lazyView(async () => (await import('./exchange.tsx')).Exchange);
const BusyLine = lazyView(async () => (await import('./busy-line.tsx')).BusyLine);
const TwoRates = lazyView(async () => (await import('./two-rates.tsx')).TwoRates);

const rateSlider = (initial: number) =>
  slider({ label: 'rate', initial, min: 500, max: 7000, step: 250, unit: 'B/s' });

const tenPlayersWith = (cvars: ScenarioInput['cvars']): ScenarioInput => ({
  ...TEN_PLAYERS,
  cvars: { ...TEN_PLAYERS.cvars, ...cvars },
});

export const starved = defineFigure({
  id: 'starved',
  controls: { rate: rateSlider(750) },
  scenario: ({ rate }) => tenPlayersWith({ rate }),
  derive: (run) => ({ own: film(run, LAP), healthy: film(runEngine(TEN_PLAYERS), LAP) }),
  view: LAP,
  moving: { slowSpeed: 1 / 4, start: 2 },
  draw: (run, viewing) => <Starved run={run} viewing={viewing} />,
});

const OTHERS = { still: { clients: 10 }, running: { strafers: 9 }, fighting: { bots: 9 } };
const CHANGES_VIEW = { from: 1, to: 4 };

export const changes = defineHandsOn({
  id: 'changes',
  controls: {
    others: choice({
      label: localize(messages, (m) => m.others),
      initial: 'still',
      options: (['still', 'running', 'fighting'] as const).map((value) => ({
        value,
        label: localize(messages, (m) => m.doing[value]),
      })),
    }),
  },
  scenario: ({ others }) => ({
    ...ONLINE,
    ...OTHERS[others],
    shotDamage: 0,
    duration: CHANGES_VIEW.to + 0.1,
    cvars: { fps_max: 64, net_fakelag: 40 },
    inputs: [
      { time: 1.4, move: 'right' },
      { time: 1.9, move: 'none' },
      { time: 2.3, fire: true },
      { time: 2.8, fire: true },
      { time: 3.3, move: 'left' },
      { time: 3.8, move: 'none' },
    ],
  }),
  view: CHANGES_VIEW,
  moving: { slowSpeed: 1 / 4, start: 2.42 },
  prompt: localize(messages, (m) => m.prompt),
  keys: ['left', 'right', 'fire'],
  pad: (hands, values, locale) => (
    <>
      <HoldButton hands={hands} action="fire">
        {messages[locale].fire}
      </HoldButton>
      {walkButtons(hands, values, locale)}
    </>
  ),
  draw: (takes, viewing) => <Changes takes={takes} viewing={viewing} />,
  numbers: {
    whole: ({ trace }) =>
      snapshotsIn(trace, { from: 0, to: 1 }).find(({ count }) => count > 0)!.bytes,
    smallest: ({ trace, view }) => Math.min(...snapshotsIn(trace, view).map(({ bytes }) => bytes)),
    mean({ trace, view: { from, to } }) {
      const { bytesPerSecond, sent } = snapshotTraffic(trace.server, from, to);
      return Math.round((bytesPerSecond * (to - from)) / sent);
    },
  },
});

const OUTAGE_SECONDS = 1.1;

export const exchange = defineFigure({
  id: 'exchange',
  controls: {
    ping: msSlider(
      localize(messages, (m) => m.ping),
      100,
      60,
      160,
      20,
    ),
    outage: toggle({ label: localize(messages, (m) => m.outage), initial: true }),
  },
  scenario: ({ ping, outage }) => ({
    ...tenPlayersWith({ net_fakelag: ping / 2, fps_max: 300 }),
    duration: 1.5,
    script: outage
      ? [
          { time: OUTAGE_SECONDS, command: 'net_fakeloss 100' },
          { time: OUTAGE_SECONDS + 0.045, command: 'net_fakeloss 0' },
        ]
      : [],
  }),
  view: { from: 1, to: 1.4 },
  moving: { slowSpeed: 1 / 32, opensSlow: true, start: 1.01 },
  draw: (run, viewing) => <Exchange run={run} viewing={viewing} />,
  numbers: {
    age: ({ trace, view }) =>
      Math.min(...snapshotsIn(trace, view).map(({ newest, baseline }) => newest - baseline)),
  },
});

const percent = (share: number): number => Math.round(100 * share);

export const line = defineFigure({
  id: 'line',
  controls: {
    rate: rateSlider(4000),
    lossy: toggle({ label: localize(messages, (m) => m.lossy), initial: false }),
  },
  scenario: ({ rate, lossy }) => tenPlayersWith({ rate, net_fakeloss: lossy ? 25 : 0 }),
  derive: ({ trace }) => snapshotTraffic(trace.server, 1, 3),
  view: { from: 2.25, to: 2.5 },
  draw: (run, viewing) => <BusyLine run={run} viewing={viewing} />,
  numbers: {
    choke: ({ derived }) => percent(derived.chokeShare),
    loss: ({ derived }) => percent(derived.lossShare),
    needed: ({ derived }) => Math.round(derived.bytesPerSecond / 100) * 100,
  },
  goals: {
    noChoke: {
      isMet: ({ values, derived }) => values.rate <= 6000 && percent(derived.chokeShare) === 0,
      solution: { rate: 6000 },
    },
  },
});

const READ_AT_SECONDS = 2;

/** Half of the players are bots who run about, so that there is something to send. */
function crowded(tickrate: number, players: number): ScenarioInput {
  return {
    role: 'dedicated',
    tickrate,
    clients: players / 2,
    strafers: players / 2,
    jitter: 0.1,
    costsMs: { server: 1.5, serverPerPlayer: 0.25, snapshot: 0.1 },
    cvars: { cl_updaterate: 128 },
    duration: READ_AT_SECONDS + 0.25,
  };
}

const readAtEnd = ({ trace, host }: EngineRun) => ({
  host,
  reading: netGraphAt(trace, READ_AT_SECONDS),
});

export const cost = defineFigure({
  id: 'cost',
  controls: {
    players: slider({
      label: localize(messages, (m) => m.players),
      initial: 16,
      min: 2,
      max: 32,
      step: 2,
    }),
  },
  scenario: ({ players }) => crowded(128, players),
  derive: (run, { players }) => ({
    at64: readAtEnd(runEngine(crowded(64, players))),
    at128: readAtEnd(run),
  }),
  view: { from: READ_AT_SECONDS - 0.125, to: READ_AT_SECONDS },
  draw: ({ derived, view }, viewing) => (
    <TwoRates servers={[derived.at64, derived.at128]} {...{ view, viewing }} />
  ),
  numbers: {
    in64: ({ derived }) => formatBandwidth(derived.at64.reading.link.bytesInPerSecond),
    in128: ({ derived }) => formatBandwidth(derived.at128.reading.link.bytesInPerSecond),
    sv64: ({ derived }) => formatMs(derived.at64.reading.server!.computeSeconds),
    sv128: ({ derived }) => formatMs(derived.at128.reading.server!.computeSeconds),
    up128: ({ derived }) => derived.at128.reading.link.snapshotsPerSecond,
  },
});
