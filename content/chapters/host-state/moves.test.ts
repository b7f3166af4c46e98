import { expect, test } from 'vitest';
import { marksAt } from '../../../src/features/host-state/at-playhead.ts';
import { REQUESTED_BY } from '../../../src/features/host-state/labels.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { play } from './moves.ts';
import { runOfMoves } from './playground-run.tsx';

test('moves are played in order, and those that cannot be made are skipped', () => {
  const { frames, marks } = play('map.nonsense.frame.quit.state');
  expect(frames.map(({ states }) => states)).toEqual([['HS_RUN'], ['HS_GAME_SHUTDOWN']]);
  expect(marks.current).toBe('HS_NEW_GAME');
  expect(play('quit.frame.frame.frame.map')).toEqual(play('quit.frame.frame'));
});

const MOVES = Object.values(REQUESTED_BY).flatMap((command) =>
  [
    '',
    '.state',
    '.state.state',
    '.state.state.state',
    '.frame.frame.frame',
    '.frame.frame.map',
  ].map((rest) => command + rest),
);

test.each(['', 'frame.frame', ...MOVES])(
  'the lab opens on the statechart that "%s" shows',
  (moves) => {
    const { scenario, place } = runOfMoves(moves);
    expect(marksAt(runEngine(scenario).host, place.playhead)).toEqual(play(moves).marks);
  },
);

test('moves that the console would refuse get no link to the lab', () => {
  expect(runOfMoves('disconnect.frame.frame.changelevel.state')).toBeUndefined();
});
