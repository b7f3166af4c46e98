import { defineFigure } from '../../../../src/site/book/figure/define-figure.ts';
import { film } from '../../../../src/site/book/figure/film.ts';
import { lazyView } from '../../../../src/site/book/figure/lazy.tsx';
import { evenDuel } from '../../../chapters/duel/read-duel.ts';
import { flickRange, REPEATS_VIEW } from '../../../chapters/sub-tick/gestures.ts';
import { causeChoice } from '../cause-choice.ts';
import { messages as page } from '../messages.ts';
import { messages } from './messages.ts';

const DuelScene = lazyView(
  async () => (await import('../../../chapters/duel/duel-scene.tsx')).DuelScene,
);
const FlickLanes = lazyView(
  async () => (await import('../../../chapters/sub-tick/flick-lanes.tsx')).FlickLanes,
);

const DUEL_VIEW = { from: 0.6, to: 1.35 };
/** With nothing wrong, you are quick enough to win. */
const [RIVAL, YOU] = [
  { pingMs: 20, reactionMs: 245 },
  { pingMs: 20, reactionMs: 185 },
];
const DUELS = {
  ownPing: { peeker: RIVAL, holder: { ...YOU, pingMs: 120 } },
  interp: { peeker: RIVAL, holder: { ...YOU, cvars: { cl_interp: 0.1 } } },
  preFire: { peeker: { ...RIVAL, reactionMs: 0 }, holder: YOU },
  rivalPing: { peeker: { ...RIVAL, pingMs: 120 }, holder: YOU },
};

export const shotFirst = defineFigure({
  id: 'outdrawn',
  controls: { cause: causeChoice<keyof typeof DUELS>(DUELS, messages) },
  scenario: ({ cause }) =>
    evenDuel({ ...DUELS[cause], you: 'holder', peekTime: DUEL_VIEW.from }, DUEL_VIEW.to),
  derive: (run) => film(run, DUEL_VIEW),
  view: DUEL_VIEW,
  moving: { slowSpeed: 1 / 6, opensSlow: true, start: 0.79 },
  draw: ({ scenario, trace, derived: stills, view }, viewing) => (
    <DuelScene take={{ scenario, trace, stills }} own="holder" isReader {...{ view, viewing }} />
  ),
});

const FLICKS = {
  fastFlick: () => flickRange(800, { fps_max: 144 }),
  lowFps: () => flickRange(300, { fps_max: 30 }),
  outage: () => ({
    ...flickRange(200, { fps_max: 144 }),
    script: [
      { time: 1.1, command: 'net_fakeloss 100' },
      { time: 1.9, command: 'net_fakeloss 0' },
    ],
  }),
};

export const missedFlick = defineFigure({
  id: 'overshot',
  controls: { cause: causeChoice<keyof typeof FLICKS>(FLICKS, messages) },
  scenario: ({ cause }) => FLICKS[cause](),
  derive: (run) => film(run, REPEATS_VIEW),
  view: REPEATS_VIEW,
  moving: { slowSpeed: 1 / 4, opensSlow: true, start: 2.7 },
  draw: ({ scenario, trace, host, derived: stills }, { time, width, locale }) => (
    <FlickLanes
      lanes={[{ label: page[locale].yourView, take: { scenario, trace, host, stills } }]}
      {...{ time, width }}
    />
  ),
});
