import { range, sum } from 'd3';
import { memo, type ReactNode } from 'react';
import { GameEvent } from '../../../src/game/events.ts';
import { Span } from '../../../src/engine/events/spans.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatNumber, formatShare } from '../../../src/i18n/format.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import {
  defineFigure,
  type FigureRun,
  type Viewing,
} from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { TracedSpan } from '../../../src/trace/thread.ts';
import { journeyOf, packetsOf } from './journeys.ts';
import { Losses, Outbound } from './outbound.tsx';
import { ONLINE } from '../../shared/game-figures.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import type { TimelineMark } from '../../../src/timeline/options.ts';
import { messages } from './messages.ts';
import { fpsSlider, tickrateChoice } from '../../shared/controls.ts';

const CommandPackets = lazyView(async () =>
  memo((await import('./command-packets.tsx')).CommandPackets),
);
const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);

const WALK = { from: 0.6, to: 1 };

export const outbound = defineFigure({
  id: 'outbound',
  controls: { fps: fpsSlider(30) },
  scenario: ({ fps }) => ({
    ...ONLINE,
    tickrate: 128,
    cvars: { fps_max: fps, cl_updaterate: 128, net_fakelag: 80 },
    inputs: [{ time: WALK.from + 0.01, move: 'right' }],
    duration: 1.1,
  }),
  derive: (run) => journeyOf(run, WALK),
  view: WALK,
  moving: { slowSpeed: 1 / 16, opensSlow: true, start: 0.88 },
  draw: ({ derived, view }, viewing) => <Outbound journey={derived} {...{ view, viewing }} />,
});

const SHOWN = { from: 0.25, to: 0.4 };

const commandRate = ({ summary }: EngineRun): number => Math.round(summary.ticksPerSecond);
const packetRate = ({ host, summary }: EngineRun): number =>
  Math.round(host.commandPackets.length / summary.wallTime);
const RATES = { commands: commandRate, packets: packetRate };

function drawSending(run: FigureRun, { width, locale }: Viewing): ReactNode {
  const m = messages[locale];
  return (
    <>
      <CommandPackets host={run.host} from={run.view.from} width={width} />
      <Readouts
        items={[
          { label: m.commands, value: formatNumber(commandRate(run)) },
          { label: m.packets, value: formatNumber(packetRate(run)) },
        ]}
      />
    </>
  );
}

export const last = defineFigure({
  id: 'last',
  controls: { fps: fpsSlider(45, 30, 144), tickrate: tickrateChoice(128) },
  scenario: ({ fps, tickrate }) => ({
    role: 'client',
    tickrate,
    cvars: { fps_max: fps, cl_updaterate: tickrate },
    costsMs: { input: 1, client: 1.5, render: 3 },
    duration: 0.5,
  }),
  view: ({ frames }) => ({ from: frames[2]!.time - 0.001, to: frames[2]!.time + 0.059 }),
  draw: (run, viewing) => (
    <RunTimeline
      run={run}
      viewing={viewing}
      tracks={['frames', 'ticks', 'packets']}
      label={messages[viewing.locale].framesAndPackets}
    />
  ),
});

const BIG_BUNDLE = 4;

/** When the first big bundle's frame begins. They can be rare, so the picture starts at one. */
function bigBundleTime({ frames }: EngineRun): number | undefined {
  return frames.find(({ time, ticks }) => time >= SHOWN.from && ticks >= BIG_BUNDLE)?.time;
}

export const bundles = defineFigure({
  id: 'bundles',
  controls: { fps: fpsSlider(50) },
  scenario: ({ fps }) => ({
    role: 'client',
    tickrate: 128,
    cvars: { fps_max: fps, cl_updaterate: 128 },
    duration: 4,
  }),
  view(run) {
    const from = bigBundleTime(run) ?? SHOWN.from;
    return { from, to: from + SHOWN.to - SHOWN.from };
  },
  draw: drawSending,
  numbers: RATES,
  goals: {
    fourCommands: {
      isMet: (run) => bigBundleTime(run) !== undefined,
      solution: { fps: 32 },
    },
  },
});

const rateChoice = (label: string) =>
  choice({ label, initial: 64, options: [{ value: 32 }, { value: 64 }, { value: 128 }] });

export const paced = defineFigure({
  id: 'paced',
  controls: {
    cmdrate: rateChoice('cl_cmdrate'),
    updaterate: rateChoice('cl_updaterate'),
    least: choice({ label: 'sv_mincmdrate', initial: 64, options: [{ value: 0 }, { value: 64 }] }),
  },
  scenario: ({ cmdrate, updaterate, least }) => ({
    role: 'client',
    tickrate: 128,
    cvars: { fps_max: 300, cl_cmdrate: cmdrate, cl_updaterate: updaterate, sv_mincmdrate: least },
    duration: 4,
  }),
  view: SHOWN,
  draw: drawSending,
  numbers: RATES,
  goals: {
    everyTick: { isMet: (run) => packetRate(run) > 120, solution: { updaterate: 128 } },
  },
});

function lossOf({ host, trace }: EngineRun): { packets: number; commands: number } {
  const packets = packetsOf(host);
  const repeats = trace.hosts[1]!.instants(GameEvent.CommandsRepeated);
  const repeated = sum(range(repeats.length), (row) => repeats.columns.value.at(row));
  return {
    packets: packets.filter(({ lost }) => lost).length / packets.length,
    commands: repeated / host.ticks.length,
  };
}

const LOSSES = { from: 0.37, to: 0.82 };

export const lossy = defineFigure({
  id: 'lossy',
  controls: {
    loss: slider({ label: 'net_fakeloss', initial: 25, min: 0, max: 60, step: 5, unit: '%' }),
    fps: fpsSlider(144, 30, 144),
  },
  scenario: ({ loss, fps }) => ({
    role: 'client',
    remoteServer: {},
    cvars: { fps_max: fps, net_fakeloss: loss },
    inputs: [{ time: 0.2, move: 'right' }],
    duration: 5,
  }),
  derive: (run) => ({ ...lossOf(run), journey: journeyOf(run, LOSSES) }),
  view: LOSSES,
  moving: { slowSpeed: 1 / 16, opensSlow: true, start: 0.7 },
  draw: ({ host, derived, view }, viewing) => (
    <>
      <Losses journey={derived.journey} {...{ view, viewing }} />
      <CommandPackets host={host} from={view.from} delivery width={viewing.width} />
      <Readouts
        items={[
          { label: messages[viewing.locale].packetsLost, value: formatShare(derived.packets) },
          { label: messages[viewing.locale].commandsLost, value: formatShare(derived.commands) },
        ]}
      />
    </>
  ),
  numbers: {
    packets: ({ derived }) => formatShare(derived.packets),
    commands: ({ derived }) => formatShare(derived.commands),
  },
});

export const local = defineFigure({
  id: 'local',
  controls: { limit: toggle({ label: 'host_limitlocal', initial: false }) },
  scenario: ({ limit }) => ({
    tickrate: 128,
    cvars: { fps_max: 50, cl_updaterate: 128, host_limitlocal: Number(limit) },
    duration: 4,
  }),
  view: SHOWN,
  draw: drawSending,
  numbers: RATES,
});

/** One mark over both the snapshot and HLTV, since two labels would not fit. */
function closingMark(spans: readonly TracedSpan[], snapshot: string): TimelineMark {
  const send = spans.find(({ span }) => span === Span.SendUpdates)!;
  const hltv = spans.find(({ span }) => span === Span.Hltv);
  return {
    time: send.start,
    end: (hltv ?? send).end,
    label: hltv ? `${snapshot} + HLTV` : snapshot,
  };
}

export const relay = defineFigure({
  id: 'relay',
  controls: {
    ticks: slider({ label: localize(messages, (m) => m.ticks), initial: 3, min: 1, max: 4 }),
    tv: toggle({ label: 'tv_enable', initial: true }),
  },
  scenario: ({ ticks, tv }) => ({
    role: 'dedicated',
    cvars: { tv_enable: Number(tv) },
    events: [{ type: 'hitch', frame: 1, stage: 'sleep', ms: (ticks * 1e3) / 64 }],
    duration: 0.15,
  }),
  view: ({ frames }) => ({ from: frames[1]!.time - 0.0001, to: frames[1]!.time + 0.0036 }),
  derive: ({ host, frames }) => host.threads.main.spansBetween(frames[1]!.time, frames[1]!.end),
  draw: (run, viewing) => (
    <RunTimeline
      run={run}
      viewing={viewing}
      tracks={['ticks', 'main']}
      depths={[2, 4]}
      marks={[closingMark(run.derived, messages[viewing.locale].snapshot)]}
      label={messages[viewing.locale].relay}
    />
  ),
});
