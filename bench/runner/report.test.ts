import { expect, test } from 'vitest';
import { verdictOf } from './measurement.ts';
import { markdownTable } from './report.ts';

test.each([
  [{ samples: [1, 5, 90], must: 8, aim: 4 }, 'met; aim missed'],
  [{ samples: [1, 5, 90], must: 8, statistic: 'p95' }, 'MISSED'],
  [{ samples: [1200], must: 500, aim: 1000, better: 'higher' }, 'aim met'],
  [{ samples: [499], must: 500, better: 'higher' }, 'MISSED'],
  [{ samples: [], must: 8 }, 'MISSED'],
  [{ samples: [1, NaN], must: 8 }, 'MISSED'],
  [{ samples: [3] }, ''],
])('%j is judged "%s"', (measurement, verdict) => {
  expect(verdictOf(measurement)).toBe(verdict);
});

test('a row has the median, the range and the target', () => {
  const table = markdownTable([{ what: 'A redraw', unit: 'ms', samples: [9, 12.25, 8], must: 8 }]);
  expect(table.split('\n')[2]).toMatch(
    /^\| A redraw \| 9 ms +\| 8–12\.3 \(3\) +\| ≤ 8 +\| +\| MISSED/,
  );
});
