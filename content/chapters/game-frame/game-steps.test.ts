import { expect, test } from 'vitest';
import { runScenario } from '../../../src/sim/run-scenario.ts';
import { findGameMoment, gameMomentAt } from './game-steps.ts';

const [host] = runScenario({ duration: 2, inputs: [{ time: 0.2, throw: true }] }).hosts;

test('a grenade is marked in physics, and freed by the second clean-up of the same tick', () => {
  const marked = findGameMoment(host, 'EntityMarked');
  expect(marked.step).toBe(4);
  expect(findGameMoment(host, 'EntityFreed')).toMatchObject({ tick: marked.tick, step: 6 });
});

test('what never happened, or happened outside the game, has no step', () => {
  expect(findGameMoment(host, 'ButtonPressed')).toBeNull();
  expect(findGameMoment(host, 'GrenadeThrown', 1)).toBeNull();
  expect(findGameMoment(host, 'KeyPressed')).toBeNull();
  expect(gameMomentAt(host, -1)).toBeNull();
});
