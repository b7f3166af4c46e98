import { expect, test } from 'vitest';
import { keysToDrop } from './keeping.ts';

const DAY_MS = 86_400_000;
const NOW_MS = Date.UTC(2026, 0, 1);
const key = (shelf, days) => `${shelf}-${(NOW_MS - days * DAY_MS).toString(36)}-x`;

test('each shelf keeps its newest few, and nothing for more than a week', () => {
  const all = [
    key('trace', 1),
    key('trace', 3),
    key('trace', 2),
    key('capture', 8),
    key('frames', 6),
  ];
  expect(keysToDrop(all, NOW_MS)).toEqual([key('capture', 8), key('trace', 3)]);
});
