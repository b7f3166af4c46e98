import { pairs } from 'd3';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { HOST_STATES } from '../src/engine/host-state/machine.ts';
import { LOCALES } from '../src/i18n/catalogue.ts';
import { arrowLabel, LABEL_HEIGHT } from '../src/features/host-state/labels.ts';
import { messages } from '../src/features/host-state/messages.ts';
import { chartTransitions } from '../src/features/host-state/transitions.ts';
import { layOutStatechart } from './statechart-layout.ts';

const layout = await layOutStatechart();

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function arrowShapes(arrow, locale) {
  const { points, label } = layout.arrows[arrow.id];
  const segments = pairs(points, (a, b) => ({
    x: Math.min(a.x, b.x) - 1,
    y: Math.min(a.y, b.y) + 1,
    width: Math.abs(a.x - b.x) + 2,
    height: Math.abs(a.y - b.y) - 2,
  }));
  const width = arrowLabel(arrow, messages[locale])?.width;
  if (!width) return segments;
  const x = label.x - width / 2;
  return [...segments, { x, y: label.y - LABEL_HEIGHT / 2, width, height: LABEL_HEIGHT }];
}

test('the stored layout is that of the machine as it stands', async () => {
  const text = await format(JSON.stringify(layout), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot('../src/features/host-state/layout.json');
});

test('the chart has every state, and fits a phone', () => {
  expect(Object.keys(layout.boxes)).toEqual(expect.arrayContaining([...HOST_STATES]));
  expect(layout.width).toBeLessThan(360);
});

test.each(LOCALES)('no box, arrow or label crosses another in %s', (locale) => {
  const shapes = [
    ...Object.entries(layout.boxes).map(([id, box]) => ({ id, ...box })),
    ...chartTransitions().flatMap((arrow) =>
      arrowShapes(arrow, locale).map((shape) => ({ id: arrow.id, ...shape })),
    ),
  ];
  const crossings = shapes.flatMap((a) =>
    shapes.filter((b) => a.id < b.id && overlap(a, b)).map((b) => [a.id, b.id]),
  );
  expect(crossings).toEqual([]);
});
