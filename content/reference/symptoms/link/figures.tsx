import { defineMessages, localize } from '../../../../src/i18n/catalogue.ts';
import { keysOf } from '../../../../src/base/keys.ts';
import type { ScenarioInput } from '../../../../src/sim/scenario/schema.ts';
import { choice } from '../../../../src/site/book/figure/controls.ts';
import { defineFigure, type AnyFigure } from '../../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../../src/site/book/figure/film.ts';
import { LAP, Starved, TEN_PLAYERS } from '../../../chapters/packet/starved.tsx';
import { messages as shared } from '../messages.ts';

const messages = defineMessages({
  en: {
    lowRate: 'Your rate',
    serverCap: 'The server’s cap',
    firefight: 'A fight',
    steadyLoss: 'Steady loss',
    bursts: 'Bursts',
  },
  zh: {
    lowRate: '你的 rate',
    serverCap: '服务器的上限',
    firefight: '交火',
    steadyLoss: '持续丢包',
    bursts: '成串丢包',
  },
});

/** `causes` holds what each changes in a healthy match of ten. */
function linkSymptom(
  id: string,
  causes: Partial<Record<keyof typeof messages.en, ScenarioInput>>,
): AnyFigure {
  const options = keysOf(causes).map((value) => ({
    value,
    label: localize(messages, (m) => m[value]),
  }));
  const label = localize(shared, (m) => m.cause);
  return defineFigure({
    id,
    controls: { cause: choice({ label, initial: options[0]!.value, options }) },
    scenario: ({ cause }) => ({
      ...TEN_PLAYERS,
      ...causes[cause],
      cvars: { ...TEN_PLAYERS.cvars, ...causes[cause]!.cvars },
    }),
    derive: (run) => ({ own: film(run, LAP), healthy: film(runEngine(TEN_PLAYERS), LAP) }),
    view: LAP,
    moving: { slowSpeed: 1 / 4, start: 2.5 },
    draw: (run, viewing) => <Starved run={run} viewing={viewing} />,
  });
}

export const choke = linkSymptom('choking', {
  lowRate: { cvars: { rate: 750 } },
  serverCap: { cvars: { rate: 196_608, sv_maxrate: 750 } },
  firefight: {
    shotDamage: 0,
    cvars: { rate: 6000 },
    inputs: [2, 2.15, 2.3, 2.45, 2.6].map((time) => ({ time, fire: true })),
  },
});

export const loss = linkSymptom('losing', {
  bursts: {
    script: [1.6, 2.2, 2.8].flatMap((time) => [
      { time, command: 'net_fakeloss 100' },
      { time: time + 0.15, command: 'net_fakeloss 0' },
    ]),
  },
  steadyLoss: { cvars: { net_fakeloss: 25 } },
});
