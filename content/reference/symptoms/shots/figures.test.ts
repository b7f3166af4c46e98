// Each cause shows the signs by which the page says to tell it from the others.
import { expect, test } from 'vitest';
import { storyOf } from '../../../chapters/duel/read-duel.ts';
import { verdictsIn } from '../../../shared/range-shots.tsx';
import { runAt } from '../../../shared/test-figures.ts';
import { missedFlick, shotFirst } from './figures.tsx';

test.each([
  ['ownPing', { sees: true, fires: true, hasWon: false }],
  ['interp', { sees: true, fires: false, hasWon: false }],
  ['preFire', { sees: false, fires: false, hasWon: false }],
  ['rivalPing', { sees: true, fires: true, hasWon: true }],
])('holding a corner with %s', (cause, signs) => {
  const { seen, fired, hasWon } = storyOf(runAt(shotFirst, { cause }).trace, 0);
  expect({ sees: seen !== undefined, fires: fired !== undefined, hasWon }).toEqual(signs);
});

test.each([
  ['fastFlick', { misses: true, vanish: false }],
  ['lowFps', { misses: true, vanish: false }],
  ['outage', { misses: false, vanish: true }],
])('flicking with %s', (cause, signs) => {
  const shots = verdictsIn(runAt(missedFlick, { cause }).derived).map(({ shot }) => shot);
  const misses = shots.some(({ victim }) => victim === null);
  expect({ misses, vanish: shots.length < 8 }).toEqual(signs);
});
