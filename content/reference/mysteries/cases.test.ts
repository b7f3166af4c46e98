import { describe, expect, test } from 'vitest';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { lengthOf } from '../../../src/timeline/time-range.ts';
import { CHAPTERS } from '../../chapters.ts';
import { CASES } from './cases.ts';
import type { Case } from './define-case.ts';
import { MYSTERIES } from './mysteries.ts';

interface Rival<Facts> {
  /** Brings this cause into the cured scenario. */
  change: ScenarioInput;
  /** What the page says against it. */
  isRuledOut: (facts: Facts) => boolean;
}

function check<Facts>(
  theCase: Case<Facts>,
  { cure, hasEvidence }: { cure: ScenarioInput; hasEvidence: (facts: Facts) => boolean },
  rivals: Record<string, Rival<Facts>>,
) {
  const measure = (...changes: ScenarioInput[]) =>
    theCase.measure(runEngine(Object.assign({}, theCase.scenario, ...changes)));
  const facts = measure();

  test('the evidence is in the run, and goes with the cause', () => {
    expect(hasEvidence(facts)).toBe(true);
    expect(hasEvidence(measure(cure))).toBe(false);
  });

  test('every wrong choice is tried below', () => {
    const wrong = theCase.findings(facts).suspects.filter(({ ruledOut }) => ruledOut);
    expect([...new Set(Object.keys(rivals).map((key) => key.split(': ')[0]))]).toEqual(
      wrong.map(({ name }) => name.en),
    );
  });

  test.each(Object.entries(rivals))('%s would look different', (_, { change, isRuledOut }) => {
    expect(isRuledOut(facts)).toBe(true);
    const rival = measure(cure, change);
    expect(isRuledOut(rival)).toBe(false);
    expect(hasEvidence(rival)).toBe(false);
  });
}

const hitch = (
  stage: 'render' | 'server' | 'sleep',
  host?: 'server' | 'client',
): ScenarioInput => ({
  events: [{ type: 'hitch', time: 1, ms: 280, stage, ...(host && { host }) }],
});

describe('freeze', () => {
  check(
    CASES.freeze,
    {
      cure: { events: [] },
      hasEvidence: ({ sound, frameTime, lostTime }) =>
        lengthOf(sound) > 0.95 * frameTime && Math.abs(frameTime - 0.1 - lostTime) < 1e-4,
    },
    {
      'Drawing one picture took too long': {
        change: hitch('render'),
        isRuledOut: ({ longestRender }) => longestRender < 0.01,
      },
      'One tick of the game took too long': {
        change: hitch('server'),
        isRuledOut: ({ longestTick }) => longestTick < 0.01,
      },
      'The system did not wake the game': {
        change: hitch('sleep'),
        isRuledOut: ({ longestSleep }) => longestSleep < 0.01,
      },
    },
  );
});

describe('treacle', () => {
  check(
    CASES.treacle,
    {
      cure: { costsMs: {} },
      hasEvidence: ({ quickestTick, tickInterval, speed, lostTime }) =>
        quickestTick > tickInterval && speed < 0.8 && lostTime > 0.5,
    },
    {
      '`host_timescale` is below 1': {
        change: { cvars: { sv_cheats: 1, host_timescale: 0.7 } },
        isRuledOut: ({ slowedTime }) => slowedTime === 0,
      },
      'Drawing is too slow': {
        change: { costsMs: { render: 140 } },
        isRuledOut: ({ longestRender, frameTime }) => longestRender < frameTime / 20,
      },
      'The frame rate is capped very low': {
        change: { cvars: { sv_cheats: 1, fps_max: 7 } },
        isRuledOut: ({ lastSleepEnd }) => lastSleepEnd < 0.1,
      },
    },
  );
});

describe('half-the-packets', () => {
  const cvars = { cl_updaterate: 128 };
  check(
    CASES['half-the-packets'],
    {
      cure: { cvars },
      hasEvidence: (facts) =>
        Math.abs(facts.heldCommands / facts.commands - 0.5) < 0.02 &&
        Math.round(facts.packetsPerSecond) === 64 &&
        facts.framesWithSeveralTicks === 0,
    },
    {
      'The server really runs at 64 tick': {
        change: { tickrate: 64 },
        isRuledOut: ({ serverTicksPerSecond }) => Math.round(serverTicksPerSecond) === 128,
      },
      'The network loses them': {
        change: { cvars: { ...cvars, net_fakeloss: 50 } },
        isRuledOut: ({ lostPackets }) => lostPackets === 0,
      },
      'The frame rate is too low': {
        change: { cvars: { ...cvars, fps_max: 64 } },
        isRuledOut: ({ framesWithSeveralTicks }) => framesWithSeveralTicks === 0,
      },
    },
  );
});

describe('missing-frames', () => {
  const { costsMs } = CASES['missing-frames'].scenario;
  check(
    CASES['missing-frames'],
    {
      cure: { costsMs: { ...costsMs, oversleep: 0.01 } },
      hasEvidence: ({ meanLateness, longestWork, due, focusWaits, fps }) =>
        meanLateness > 0.001 && longestWork < due && focusWaits === 0 && fps < 200,
    },
    {
      'The PC is too slow for 240 fps': {
        change: { costsMs: { render: 5 } },
        isRuledOut: ({ longestWork, due }) => longestWork < due,
      },
      'A config has set a lower cap': {
        change: { cvars: { fps_max: 186 } },
        isRuledOut: ({ shortest, longest }) => longest - shortest > 0.001,
      },
      'The window has lost the focus': {
        change: { events: [{ type: 'focus', time: 0, on: false }] },
        isRuledOut: ({ focusWaits }) => focusWaits === 0,
      },
    },
  );
});

describe('everyone-stops', () => {
  const { cvars } = CASES['everyone-stops'].scenario;
  const isNetworkSound = ({ lostPackets, longestTransit }) =>
    lostPackets === 0 && longestTransit < 0.016;
  check(
    CASES['everyone-stops'],
    {
      cure: { events: [] },
      hasEvidence: ({ stall, tickInterval, ticksAfter }) =>
        lengthOf(stall) > 5 * tickInterval && ticksAfter > 4,
    },
    {
      'A plugin makes some ticks slow': {
        change: hitch('server', 'server'),
        isRuledOut: ({ longestTick }) => longestTick < 0.005,
      },
      'The network drops or delays packets: loss': {
        change: { cvars: { ...cvars, net_fakeloss: 20 } },
        isRuledOut: isNetworkSound,
      },
      'The network drops or delays packets: jitter': {
        change: { cvars: { ...cvars, net_fakejitter: 60 } },
        isRuledOut: isNetworkSound,
      },
      'The player’s PC hitches': {
        change: hitch('render', 'client'),
        isRuledOut: ({ longestClientFrame }) => longestClientFrame < 0.008,
      },
    },
  );
});

describe('fast-clock', () => {
  const cvars = { fps_max: 1000, sv_cheats: 1 };
  check(
    CASES['fast-clock'],
    {
      cure: { cvars },
      hasEvidence: ({ long, short, speed }) =>
        speed > 1.2 &&
        short.frameTime < 0.0006 &&
        short.hostFrameTime === Math.fround(0.001) &&
        long.hostFrameTime === long.frameTime,
    },
    {
      '`host_timescale` is above 1': {
        change: { cvars: { ...cvars, host_timescale: 1.4 } },
        isRuledOut: ({ long }) => long.hostFrameTime === long.frameTime,
      },
      '`host_framerate` is set': {
        change: { cvars: { ...cvars, host_framerate: 0.0015 } },
        isRuledOut: ({ long, short }) => long.hostFrameTime - short.hostFrameTime > 0.0003,
      },
      'The tick rate is higher than usual': {
        change: { tickrate: 85 },
        isRuledOut: ({ tickInterval, ticksPerSecond }) =>
          tickInterval === 1 / 64 && ticksPerSecond > 80,
      },
    },
  );
});

test.each(MYSTERIES)(
  '$id has one cause, a chapter, and its evidence in view',
  ({ id, chapter }) => {
    const theCase: Case = CASES[id];
    const run = runEngine(theCase.scenario);
    const { suspects, view, marks } = theCase.findings(theCase.measure(run));
    expect(suspects.filter(({ ruledOut }) => !ruledOut)).toHaveLength(1);
    expect(CHAPTERS.map(({ slug }) => slug)).toContain(chapter);
    const edges = [0, view.from, marks[0]!.from, marks[0]!.to, view.to, run.trace.endTime];
    expect(edges).toEqual([...new Set(edges)].toSorted((a, b) => a - b));
  },
);
