import { localize } from '../../../src/i18n/catalogue.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { defineFigure, type AnyFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { ONLINE } from '../../shared/game-figures.ts';
import { walkButtons } from '../../shared/walk-buttons.tsx';
import { causeChoice } from './cause-choice.ts';
import { messages } from './messages.ts';
import { InputLagScene, OnlineScene, SlowScene } from './scenes.tsx';

type Cause = keyof typeof messages.en.causes;
/** What each cause changes in a healthy scenario. */
type Causes = Partial<Record<Cause, ScenarioInput>>;

function withCause(healthy: ScenarioInput, cause: ScenarioInput = {}): ScenarioInput {
  return { ...healthy, ...cause, cvars: { ...healthy.cvars, ...cause.cvars } };
}

/** Along the top of the depot, the longest straight walk on either map. */
const ONLINE_WALK: ScenarioInput = {
  ...ONLINE,
  map: 'depot',
  strafers: 1,
  cvars: { fps_max: 60, net_fakelag: 25 },
  inputs: [
    { time: 0.5, move: 'up' },
    { time: 1.2, move: 'right' },
  ],
  duration: 3.5,
};
/** One whole beat of the other player's strafing, so that the loop has no seam. */
const WALK_VIEW = { from: 1.6, to: 3.35 };

function onlineSymptom(id: string, start: number, causes: Causes): AnyFigure {
  return defineFigure({
    id,
    controls: { cause: causeChoice(causes, messages) },
    scenario: ({ cause }) => withCause(ONLINE_WALK, causes[cause]),
    derive: (run) => film(run, { from: WALK_VIEW.from - 0.1, to: WALK_VIEW.to }),
    view: WALK_VIEW,
    moving: { slowSpeed: 1 / 4, start },
    draw: (run, viewing) => <OnlineScene run={run} viewing={viewing} />,
  });
}

export const stutter = onlineSymptom('stuttering', 2.8, {
  hitches: { events: [2, 2.9].map((time) => ({ type: 'hitch', time, ms: 85 })) },
  lowFps: { costsMs: { render: 55 } },
  loss: { cvars: { net_fakeloss: 70 } },
});

export const rubberBand = onlineSymptom('pulled-back', 2.8, {
  outage: {
    script: [
      { time: 2, command: 'net_fakeloss 100' },
      { time: 2.5, command: 'net_fakeloss 0' },
    ],
  },
  serverStall: { events: [{ type: 'hitch', host: 'server', time: 2, ms: 500 }] },
});

const TAPPING: ScenarioInput = {
  ...ONLINE,
  cvars: { fps_max: 144, net_fakelag: 60 },
  inputs: [
    { time: 1.2, move: 'right' },
    { time: 1.6, move: 'none' },
    { time: 2.2, move: 'left' },
    { time: 2.6, move: 'none' },
  ],
  duration: 3.1,
};
const LAGS: Causes = {
  lowFps: { costsMs: { render: 70 } },
  noPrediction: { cvars: { cl_predict: 0 } },
};

export const inputLag = defineHandsOn({
  id: 'lagging',
  controls: { cause: causeChoice(LAGS, messages) },
  scenario: ({ cause }) => withCause(TAPPING, LAGS[cause]),
  twins: () => [{ costsMs: {}, cvars: { cl_predict: 1 } }],
  view: { from: 1, to: 3 },
  moving: { slowSpeed: 1 / 4, start: 1.5 },
  prompt: localize(messages, (m) => m.prompt),
  keys: ['left', 'right'],
  pad: walkButtons,
  draw: (takes, viewing) => <InputLagScene takes={takes} viewing={viewing} />,
});

const LOCAL: ScenarioInput = { cvars: { fps_max: 60 }, duration: 5 };
const SLOWDOWNS: Causes = {
  heavyTicks: { costsMs: { server: 38 } },
  slowFrames: { costsMs: { render: 200 } },
  timescale: { cvars: { sv_cheats: 1, host_timescale: 0.5 } },
};

export const slowMotion = defineFigure({
  id: 'slowed',
  controls: { cause: causeChoice(SLOWDOWNS, messages) },
  scenario: ({ cause }) => withCause(LOCAL, SLOWDOWNS[cause]),
  derive: () => runEngine(LOCAL),
  view: { from: 1, to: 4.5 },
  moving: { slowSpeed: 1 / 4, start: 2 },
  draw: (run, viewing) => <SlowScene run={run} viewing={viewing} />,
});
