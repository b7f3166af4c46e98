import { range } from 'd3';
import { keysOf } from '../../../src/base/keys.ts';
import { HoldButton } from '../../../src/features/play/hands.tsx';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import {
  choice,
  type ChoiceControl,
  type SliderControl,
} from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import type { DataPoint } from '../../../src/ui/charts/line-chart.tsx';
import { msSlider, tickrateChoice } from '../../shared/controls.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { advantageSeconds, harmlessDuel, leadSeconds, type Conditions } from './advantage.ts';
import { DuelScene } from './duel-scene.tsx';
import { messages } from './messages.ts';
import { evenDuel, storyOf, type Side } from './read-duel.ts';

const [MAX_PING, PING_STEP] = [150, 25];

function pingSliderOf(whose: Side): SliderControl {
  const label = localize(messages, (m) => m.pings[whose]);
  return msSlider(label, 75, 0, MAX_PING, PING_STEP);
}

function pingChoice(whose: 'own' | 'rival'): ChoiceControl<number> {
  const options = [25, 75, MAX_PING].map((value) => ({ value, label: `${value} ms` }));
  return choice({ label: localize(messages, (m) => m.pings[whose]), initial: 75, options });
}

const PEEK_VIEW = { from: 0.6, to: 1.35 };

export const peek = defineFigure({
  id: 'peek',
  controls: { peekerPing: pingSliderOf('peeker'), holderPing: pingSliderOf('holder') },
  scenario: ({ peekerPing, holderPing }) =>
    evenDuel(
      {
        peeker: { pingMs: peekerPing, reactionMs: 245 },
        holder: { pingMs: holderPing, reactionMs: 185 },
        peekTime: PEEK_VIEW.from,
      },
      PEEK_VIEW.to,
    ),
  derive: (run) => film(run, PEEK_VIEW),
  view: PEEK_VIEW,
  moving: { slowSpeed: 1 / 6, opensSlow: true, start: 0.79 },
  draw: ({ scenario, trace, derived, view }, viewing) => (
    <DuelScene take={{ scenario, trace, stills: derived }} own="peeker" {...{ view, viewing }} />
  ),
  numbers: {
    headStart: ({ trace }) => formatMs(storyOf(trace, 1).seen! - storyOf(trace, 0).seen!, 0),
  },
  goals: {
    holdTheCorner: { isMet: ({ trace }) => storyOf(trace, 1).hasWon, solution: { holderPing: 25 } },
  },
});

const ROUND = { peekTime: 1.5, end: 2.5 };
/** The holder has a while to wait. The peeker sets off almost at once. */
const ROUND_STARTS = { holder: 0.4, peeker: 1.1 };

function roundOf(values: { side: Side; ownPing: number; rivalPing: number }): ScenarioInput {
  const own = { pingMs: values.ownPing, reactionMs: 300 };
  const rival = { pingMs: values.rivalPing, reactionMs: 350 };
  const [peeker, holder] = values.side === 'peeker' ? [own, rival] : [rival, own];
  return evenDuel({ peeker, holder, you: values.side, peekTime: ROUND.peekTime }, ROUND.end);
}

export const play = defineHandsOn({
  id: 'play',
  controls: {
    side: choice({
      label: localize(messages, (m) => m.side),
      initial: 'holder',
      options: keysOf(ROUND_STARTS).map((value) => ({
        value,
        label: localize(messages, (m) => m.sides[value]),
      })),
    }),
    ownPing: pingChoice('own'),
    rivalPing: pingChoice('rival'),
  },
  scenario: roundOf,
  view: ({ side }) => ({ from: ROUND_STARTS[side], to: ROUND.end }),
  moving: { slowSpeed: 1 / 4, start: 1.85 },
  // The reader's player walks and aims as in the script, and never fires by itself.
  round: (values) => [
    ...roundOf(values).inputs!.filter(({ move }) => move),
    { reactionMs: 60_000 },
  ],
  prompt: localize(messages, (m) => m.prompt),
  keys: ['fire'],
  pad: (hands, _values, locale) => (
    <HoldButton hands={hands} action="fire">
      {messages[locale][hands.isLive ? 'fire' : 'start']}
    </HoldButton>
  ),
  draw: ({ takes: [take], values, view }, viewing) => (
    <DuelScene {...{ take, view, viewing }} own={values.side} isReader />
  ),
});

const STEADY = { peekerPing: 50, holderPing: 50 };

export const advantage = defineFigure({
  id: 'advantage',
  controls: {
    tickrate: tickrateChoice(),
    interp: choice({
      label: localize(messages, (m) => m.interp),
      initial: 0,
      options: [{ value: 0 }, { value: 0.05 }, { value: 0.1 }],
    }),
  },
  scenario: (values) => harmlessDuel({ ...STEADY, ...values }),
  derive: (_run, values) => {
    const varying = (ping: keyof Conditions): DataPoint[] =>
      range(0, MAX_PING + 1, PING_STEP).map((ms) => [
        ms,
        1e3 * advantageSeconds({ ...STEADY, ...values, [ping]: ms }),
      ]);
    return { holder: varying('holderPing'), peeker: varying('peekerPing') };
  },
  view: { from: 0.6, to: 0.8 },
  draw: ({ derived, trace }, { locale }) => {
    const m = messages[locale].advantage;
    const seconds = leadSeconds(trace);
    return (
      <LineChart
        description={m.chart}
        height={300}
        x={{ label: m.ping, domain: [0, MAX_PING] }}
        y={{ label: m.lead, domain: [0, 260] }}
        series={[
          { label: m.holder, colour: 'client', points: derived.holder, part: 'holder-ping' },
          { label: m.peeker, colour: 'accent', points: derived.peeker, part: 'peeker-ping' },
        ]}
        dot={{ x: STEADY.holderPing, y: 1e3 * seconds, label: formatMs(seconds, 0) }}
      />
    );
  },
  numbers: { lead: ({ trace }) => formatMs(leadSeconds(trace), 0) },
});
