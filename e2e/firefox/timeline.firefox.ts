import { expect } from '@playwright/test';
import { labLink } from '../../src/site/lab/sharing/link.ts';
import { Key, test } from './tab.ts';

const SURFACE = '.timeline-surface';

async function open(tab) {
  await tab.open(labLink({ duration: 4 }, { from: 1, to: 1.05, playhead: 1.02 }));
  await tab.find(`${SURFACE}[data-to="1.05"] .timeline-heading`);
  const box = await tab.on(SURFACE, (element) => element.getBoundingClientRect().toJSON());
  return {
    from: () => tab.on(SURFACE, ({ dataset }) => Number(dataset.from)),
    length: () => tab.on(SURFACE, ({ dataset }) => dataset.to - dataset.from),
    /** A point at a share of the width, in the remainder's track. */
    at: (share) => ({ x: Math.round(box.x + share * box.width), y: Math.round(box.y + 155) }),
  };
}

function drag(tab, from, to) {
  return tab.act('pointer', [
    { type: 'pointerMove', ...from },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerMove', ...to, duration: 100 },
    { type: 'pointerUp', button: 0 },
  ]);
}

async function holding(tab, value, action) {
  await tab.act('key', [{ type: 'keyDown', value }]);
  await action();
  await tab.act('key', [{ type: 'keyUp', value }]);
}

test('the mouse pans, explains, measures and zooms the timeline', async ({ tab }) => {
  const { at, from, length } = await open(tab);
  await drag(tab, at(0.8), at(0.6));
  await expect.poll(from).toBeCloseTo(1.01, 3);
  await tab.act('pointer', [{ type: 'pointerMove', ...at(0.5) }]);
  await tab.expectText('.timeline-tip', /Remainder/);
  await holding(tab, Key.shift, () => drag(tab, at(0.2), at(0.6)));
  await tab.expectText('.timeline-measure', /frames: 6/);
  await holding(tab, Key.control, () =>
    tab.act('wheel', [{ type: 'scroll', ...at(0.5), deltaX: 0, deltaY: -100 }]),
  );
  await expect.poll(length).toBeLessThan(0.045);
});

test('the keys zoom, pan and play the timeline', async ({ tab }) => {
  const { from, length } = await open(tab);
  await tab.type(SURFACE, 'w');
  await expect.poll(length).toBeLessThan(0.04);
  const before = await from();
  await tab.type(SURFACE, 'd');
  await expect.poll(from).toBeGreaterThan(before);
  await tab.type(SURFACE, '0');
  await expect.poll(length).toBeCloseTo(4, 1);
  await tab.type(SURFACE, ' ');
  await expect
    .poll(async () => Number(await tab.value('[aria-label=playhead]')))
    .toBeGreaterThan(1.021);
});
