import { mean, range } from 'd3';
import type { ReactNode } from 'react';
import { GameEvent } from '../../../src/game/events.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn, type FigureHands } from '../../../src/site/book/figure/hands-on.tsx';
import { DotRows } from '../../../src/ui/charts/dot-rows.tsx';
import { Button } from '../../../src/ui/controls/button.tsx';
import { msSlider } from '../../shared/controls.ts';
import { ONLINE, pingSlider } from '../../shared/game-figures.ts';
import { FlickLanes, tallyOf } from './flick-lanes.tsx';
import {
  eightTimes,
  flickOf,
  flickRange,
  onceMore,
  REPEATS_VIEW,
  tapOf,
  type Gesture,
} from './gestures.ts';
import { messages } from './messages.ts';
import { ModelNotice, SETTINGS, underEachSetting } from './settings.tsx';
import { readCommands, TapCommandRows } from './tap-commands.tsx';
import { TapLanes } from './tap-lanes.tsx';

const fpsChoice = choice({
  label: 'fps_max',
  initial: 300,
  options: [{ value: 60 }, { value: 144 }, { value: 300 }],
});
const twins = (): ScenarioInput[] => SETTINGS.slice(1).map(({ changes }) => changes);

/** The figure's own run is the first setting's. */
function runsOf(run: EngineRun, scenario: ScenarioInput): EngineRun[] {
  return [run, ...underEachSetting(scenario).slice(1).map(runEngine)];
}

function gestureButton(hands: FigureHands, gesture: Gesture, label: string): ReactNode {
  return <Button onClick={() => hands.perform(onceMore(gesture))}>{label}</Button>;
}

export const taps = defineHandsOn({
  id: 'taps',
  controls: {
    tap: msSlider(
      localize(messages, (m) => m.taps.length),
      20,
      8,
      40,
      4,
    ),
    fps: fpsChoice,
  },
  scenario: ({ tap, fps }) => ({
    ...ONLINE,
    duration: REPEATS_VIEW.to,
    cvars: { fps_max: fps },
    inputs: eightTimes(tapOf(tap)),
  }),
  twins,
  view: REPEATS_VIEW,
  moving: { slowSpeed: 1 / 4, opensSlow: true, start: 2.7 },
  prompt: localize(messages, (m) => m.taps.prompt),
  pad: (hands, { tap }, locale) => gestureButton(hands, tapOf(tap), messages[locale].taps.button),
  draw: (takes, viewing) => <TapLanes takes={takes} viewing={viewing} />,
});

const FOUR_TICKS = { from: 0.25, to: 0.25 + 4 / 64 };
const ONE_TAP_MS = 20;

/** On a machine so fast that its frames hardly blur the picture. */
function oneTap({ phase }: { phase: number }): ScenarioInput {
  return {
    ...ONLINE,
    duration: FOUR_TICKS.to + 0.01,
    cvars: { fps_max: 1000, net_fakelag: 20 },
    costsMs: { clientFrame: 0.1, render: 0.3, sound: 0.05 },
    inputs: tapOf(ONE_TAP_MS)(FOUR_TICKS.from + 1 / 64 + phase / 1e3, false),
  };
}

export const commands = defineFigure({
  id: 'commands',
  controls: {
    phase: msSlider(
      localize(messages, (m) => m.commands.phase),
      2,
      1,
      15,
      1,
    ),
  },
  scenario: oneTap,
  derive: (run, values) =>
    runsOf(run, oneTap(values)).map((each) => readCommands(each, FOUR_TICKS)),
  view: FOUR_TICKS,
  draw: ({ scenario: { inputs }, derived, view }, { width }) => (
    <>
      <TapCommandRows
        tap={{ from: inputs[0]!.time!, to: inputs[1]!.time! }}
        rows={derived}
        {...{ view, width }}
      />
      <ModelNotice width={width} />
    </>
  ),
  goals: {
    longestTap: {
      isMet: ({ derived }) => derived[0]!.units > derived[1]!.units + 0.1,
      solution: { phase: 14 },
    },
  },
});

const hitsUnder =
  (setting: number) =>
  ({ derived }: { derived: readonly Pick<EngineRun, 'trace'>[] }): number =>
    tallyOf(derived[setting]!)[0];

export const flicks = defineHandsOn({
  id: 'flicks',
  controls: {
    speed: slider({
      label: localize(messages, (m) => m.flicks.speed),
      initial: 800,
      min: 200,
      max: 1000,
      step: 200,
      unit: '°/s',
    }),
    fps: fpsChoice,
  },
  scenario: ({ speed, fps }) => flickRange(speed, { fps_max: fps }),
  twins,
  view: REPEATS_VIEW,
  moving: { slowSpeed: 1 / 4, opensSlow: true, start: 2.7 },
  prompt: localize(messages, (m) => m.flicks.prompt),
  pad: (hands, { speed }, locale) =>
    gestureButton(hands, flickOf(speed), messages[locale].flicks.button),
  draw: ({ takes, liveSince }, { time, width, locale }) => (
    <>
      <FlickLanes
        {...{ time, width }}
        since={liveSince}
        lanes={SETTINGS.map(({ name }, index) => ({
          label: messages[locale].settings[name],
          part: name,
          take: takes[index]!,
        }))}
      />
      <ModelNotice width={width} />
    </>
  ),
  numbers: { hits64: hitsUnder(0), hits128: hitsUnder(1), hitsStamped: hitsUnder(2) },
});

/** Slower than the rifle, and each a sixteenth of a tick further round. */
const CLICK_TIMES = range(16).map((click) => 0.4 + (click * (9 + 1 / 16)) / 64);

function clicking({ ping }: { ping: number }): ScenarioInput {
  return {
    ...ONLINE,
    duration: CLICK_TIMES.at(-1)! + 0.15,
    cvars: { net_fakelag: ping / 2 },
    inputs: CLICK_TIMES.map((time) => ({ time, fire: true })),
  };
}

const meanUnder =
  (setting: number) =>
  ({ derived }: { derived: number[][] }): string =>
    formatMs(mean(derived[setting]!)!, 0);

export const waits = defineFigure({
  id: 'waits',
  controls: { ping: { ...pingSlider(40, 80), step: 20 } },
  scenario: clicking,
  derive: (run, values) =>
    runsOf(run, clicking(values)).map(({ trace }) => {
      // There is nobody to hit.
      const verdicts = trace.server.instants(GameEvent.ShotMissed);
      return CLICK_TIMES.map((time, click) => verdicts.row(click).time - time);
    }),
  view: { from: 0.39, to: 0.5 },
  draw: (run, { locale, width }) => {
    const m = messages[locale];
    return (
      <>
        <DotRows
          description={m.waits.chart}
          axis={{ label: m.waits.axis, domain: [0, 80] }}
          pilePixels={28}
          rows={SETTINGS.map(({ name, colour }, index) => ({
            label: m.settings[name],
            note: m.waits.mean(meanUnder(index)(run)),
            values: run.derived[index]!.map((seconds) => seconds * 1e3),
            colour,
            part: name,
          }))}
        />
        <ModelNotice width={width} />
      </>
    );
  },
  numbers: { mean64: meanUnder(0), mean128: meanUnder(1), meanStamped: meanUnder(2) },
});
