import { mean, range } from 'd3';
import { HoldButton } from '../../../src/features/play/hands.tsx';
import { GameEvent } from '../../../src/game/events.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import { followPress, totalSeconds } from '../../../src/features/latency/follow-press.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { worldPictures } from '../../../src/features/world/world-picture.ts';
import { toggle, type SliderControl } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { SampleTable } from '../../../src/trace/process.ts';
import type { DataPoint } from '../../../src/ui/charts/line-chart.tsx';
import { messages as shared } from '../../shared/messages.ts';
import { ONLINE, pingSlider } from '../../shared/game-figures.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { msSlider, tickrateChoice } from '../../shared/controls.ts';
import { formatMsBetween } from '../../shared/difference.ts';
import { messages } from './messages.ts';
import { filmShot, OneShot, SHOT_VIEW } from './one-shot.tsx';
import { ShootingRange } from './shooting-range.tsx';
import { filmVictim, hiddenSeconds, runForCover, VICTIM_VIEW } from './victim.ts';

const LatencyView = lazyView(
  async () => (await import('../../../src/features/latency/latency-view.tsx')).LatencyView,
);
const VictimScene = lazyView(async () => (await import('./victim-scene.tsx')).VictimScene);
const DotRows = lazyView(async () => (await import('../../../src/ui/charts/dot-rows.tsx')).DotRows);

const onServer = ({ trace }: EngineRun, instant: string): SampleTable =>
  trace.hosts[1]!.instants(instant);

const AROUND_HITCH = { from: 0.9, to: 1.5 };
const sinceStartMs = (time: number): number => (time - AROUND_HITCH.from) * 1e3;

/**
 * The server's tick and the client's `tickBase` after each server frame. The client is frozen
 * for some of them.
 */
function readClocks(run: EngineRun): { tick: DataPoint[]; tickBase: DataPoint[] } {
  const { frames } = run.trace.hosts[1]!;
  const times = range(frames.rowAt(AROUND_HITCH.from), frames.rowFrom(AROUND_HITCH.to) + 1).map(
    (row) => frames.row(row).time + 1e-9,
  );
  const servers = worldPictures(run.scenario, times).map(({ server }) => server!);
  const clock = (name: 'tick' | 'tickBase'): DataPoint[] =>
    servers.map((server, index) => [sinceStartMs(times[index]!), server[name]! - servers[0]!.tick]);
  return { tick: clock('tick'), tickBase: clock('tickBase') };
}

export const clocks = defineFigure({
  id: 'clocks',
  controls: {
    hitch: msSlider(
      localize(messages, (m) => m.hitch),
      80,
      0,
      300,
      10,
    ),
  },
  scenario: ({ hitch }) => ({
    ...ONLINE,
    duration: 1.6,
    cvars: { net_fakelag: 25 },
    events: [{ time: 1, type: 'hitch', ms: hitch }],
  }),
  derive: readClocks,
  view: AROUND_HITCH,
  draw: (run, { locale }) => {
    const m = messages[locale];
    const { tick, tickBase } = run.derived;
    const corrections = onServer(run, GameEvent.ClockCorrected);
    const last = corrections.length > 0 ? corrections.row(corrections.length - 1) : undefined;
    const at = last && tickBase.findLast(([ms]) => ms <= sinceStartMs(last.time));
    return (
      <LineChart
        description={m.clocks}
        height={320}
        x={{ label: shared[locale].time, domain: [0, 600] }}
        y={{ label: m.ticks, domain: [0, 44] }}
        series={[
          { label: m.serverTick, colour: 'server', step: true, points: tick, part: 'server-clock' },
          { label: m.tickBase, colour: 'input', step: true, points: tickBase, part: 'own-clock' },
        ]}
        dot={at && { x: at[0], y: at[1], label: m.corrected(last.value) }}
      />
    );
  },
  goals: {
    corrected: {
      isMet: (run) => onServer(run, GameEvent.ClockCorrected).length > 0,
      solution: { hitch: 250 },
    },
  },
});

const rewound = (run: EngineRun): string => {
  const rewinds = onServer(run, GameEvent.Rewound);
  return formatMs(rewinds.length > 0 ? rewinds.row(0).value : 0, 0);
};

/** When the runner is drawn under the crosshair, with no ping. A lap takes 114 ticks. */
const CROSSINGS_MS = [945, 1825, 2728];

export const rewind = defineHandsOn({
  id: 'rewind',
  controls: { unlag: toggle({ label: 'sv_unlag', initial: true }), ping: pingSlider(150, 250) },
  scenario: ({ ping, unlag }) => ({
    ...ONLINE,
    duration: 4.1,
    strafers: 1,
    cvars: { fps_max: 128, net_fakelag: ping / 2, sv_unlag: Number(unlag) },
    inputs: [
      { time: 0, aim: MAPS.yard.spawns[1]! },
      ...CROSSINGS_MS.map((ms) => ({ time: (ms + ping / 2) / 1e3, fire: true })),
    ],
  }),
  view: { from: 0.5, to: 0.5 + (2 * 114) / 64 },
  moving: { slowSpeed: 1 / 4, start: 2.03 },
  prompt: localize(messages, (m) => m.range.prompt),
  keys: ['fire'],
  pad: (hands, _values, locale) => (
    <HoldButton hands={hands} action="fire">
      {messages[locale].range.fire}
    </HoldButton>
  ),
  draw: (takes, viewing) => <ShootingRange takes={takes} viewing={viewing} />,
  numbers: { rewound },
  goals: {
    hitUnaided: {
      isMet: (run) => !run.values.unlag && onServer(run, GameEvent.ShotHit).length > 0,
      solution: { unlag: false, ping: 0 },
    },
  },
});

export const cover = defineFigure({
  id: 'cover',
  controls: { ping: pingSlider(200, 250) },
  scenario: ({ ping }) => ({
    ...ONLINE,
    duration: 2.5,
    strafers: 1,
    cvars: { net_fakelag: ping / 2 },
    inputs: [
      { time: 0, aimAt: 1 },
      { time: 0.5, move: 'down' },
      { time: 0.94, move: 'none' },
      // Later with more ping, so that the shooter always sees the target at one spot.
      { time: (1880 + ping / 2) / 1e3, fire: true },
    ],
  }),
  derive: filmShot,
  view: SHOT_VIEW,
  moving: { slowSpeed: 1 / 10, opensSlow: true, start: 2.12 },
  draw: (run, viewing) => <OneShot run={run} viewing={viewing} />,
  numbers: { rewound },
});

function pingOf(whose: 'ownPing' | 'shooterPing'): SliderControl {
  return { ...pingSlider(100, 150), label: localize(messages, (m) => m.victim[whose]) };
}

export const victim = defineFigure({
  id: 'victim',
  controls: { ownPing: pingOf('ownPing'), shooterPing: pingOf('shooterPing') },
  scenario: runForCover,
  derive: filmVictim,
  view: VICTIM_VIEW,
  moving: { slowSpeed: 1 / 6, opensSlow: true, start: 1.025 },
  draw: (run, viewing) => <VictimScene run={run} viewing={viewing} />,
  numbers: { hidden: ({ derived }) => formatMs(hiddenSeconds(derived), 0) },
});

function clicking(tickrate: number, updates: number, ping: number, times: number[]): ScenarioInput {
  return {
    ...ONLINE,
    tickrate,
    duration: times.at(-1)! + 0.4,
    cvars: { net_fakelag: ping / 2, cl_updaterate: updates },
    inputs: times.map((time) => ({ time, fire: true })),
  };
}

export const journey = defineFigure({
  id: 'journey',
  controls: { tickrate: tickrateChoice(), ping: pingSlider(40, 100) },
  scenario: ({ tickrate, ping }) => clicking(tickrate, tickrate, ping, [1.003]),
  derive: ({ trace }) => followPress(trace, 0),
  view: { from: 0.99, to: 1.2 },
  draw: ({ derived }) => <LatencyView path={derived} axisSeconds={0.17} />,
  numbers: {
    answer: ({ derived }) => formatMs(totalSeconds(derived.parts), 0),
    predicted: ({ derived }) => formatMs(totalSeconds(derived.predicted!), 0),
  },
});

/** 131 ms apart: slower than the rifle, and at a different point of the tick each time. */
const CLICK_TIMES = range(24).map((click) => (600 + 131 * click) / 1e3);
const RATES = [
  { tickrate: 64, updates: 64 },
  { tickrate: 128, updates: 64 },
  { tickrate: 128, updates: 128 },
];

export const clicks = defineFigure({
  id: 'clicks',
  controls: { ping: pingSlider(40, 100) },
  scenario: ({ ping }) => clicking(128, 128, ping, CLICK_TIMES),
  derive: (_, { ping }) =>
    RATES.map(({ tickrate, updates }) => {
      const { trace } = runEngine(clicking(tickrate, updates, ping, CLICK_TIMES));
      const seconds = CLICK_TIMES.map((_time, click) =>
        totalSeconds(followPress(trace, click).parts),
      );
      return { tickrate, updates, seconds, meanSeconds: mean(seconds)! };
    }),
  view: { from: 0.59, to: 0.8 },
  draw: ({ derived }, { locale }) => {
    const m = messages[locale];
    return (
      <DotRows
        description={m.clicks}
        axis={{ label: m.answer, domain: [0, 180] }}
        rows={derived.map(({ tickrate, updates, seconds, meanSeconds }) => ({
          label: m.rates(tickrate, updates),
          note: m.mean(formatMs(meanSeconds, 0)),
          values: seconds.map((each) => each * 1e3),
          colour: tickrate === 64 ? 'stage-host' : 'stage-server-text',
          part: `clicks-${tickrate}-${updates}`,
        }))}
      />
    );
  },
  numbers: {
    count: () => CLICK_TIMES.length,
    saved: ({ derived }) => formatMsBetween(derived[2]!.meanSeconds, derived[0]!.meanSeconds, 0),
  },
});
