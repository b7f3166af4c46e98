import { expect, test } from 'vitest';
import { stackDots } from './dot-rows.tsx';

test('dots that would cover each other pile up, and the next free one returns to the floor', () => {
  expect(stackDots([20, 10, 10, 13], 4)).toEqual([
    { at: 10, level: 0 },
    { at: 10, level: 1 },
    { at: 13, level: 2 },
    { at: 20, level: 0 },
  ]);
});
