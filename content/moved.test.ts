import { expect, test } from 'vitest';
import { parseProgress } from '../src/site/book/notes/progress.ts';

test('a goal that was met follows its figure, and counts once', () => {
  const goals = [
    'between-ticks/guess/a',
    'prediction/guess/a',
    'between-ticks/past-one/b',
    'between-ticks/others/c',
  ];
  expect(parseProgress(JSON.stringify({ version: 1, goals }))).toEqual([
    'prediction/guess/a',
    'slicing-time/pairs/b',
    'between-ticks/others/c',
  ]);
});
