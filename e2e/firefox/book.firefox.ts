import { expect } from '@playwright/test';
import { BUILT_PAGES } from '../built-pages.ts';
import { Key, named, test } from './tab.ts';

const CHAPTER = 'book/slicing-time/';

async function wake(tab, figure) {
  await tab.centre(figure);
  await tab.find(`${figure} .figure-stage[data-live]`);
}

test('a phrase sets its figure, which is saved and opened in the lab', async ({ tab }) => {
  await tab.open(CHAPTER);
  await wake(tab, '#beat');
  await tab.click(named('a', 'above the tick rate'));
  await tab.find('#beat .range[aria-valuetext="68"]');
  const inFigure = (tag, name) => `//*[@id="beat"]${named(tag, name)}`;
  await tab.click(inFigure('button', 'Save or embed'));
  await tab.click('//*[@id="beat"]//button[contains(., "SVG")]');
  expect(String((await tab.saved('.svg')).content)).toContain('Ticks in each frame');
  await tab.click(inFigure('a', 'Open in the lab'));
  await tab.expectText('.lab-summary', /fps6[78]\./);
});

test('a number in a sentence follows the keyboard', async ({ tab }) => {
  await tab.open(CHAPTER);
  await wake(tab, '#rates');
  await tab.type('p [role=slider][aria-label="-tickrate"]', Key.home);
  await tab.expectText('main', /you get 20\.48\./);
});

test('the figures of every chapter come alive without an error', async ({ tab }) => {
  test.slow();
  const chapters = BUILT_PAGES.filter((address) => /^book\/./.test(address));
  expect(chapters).toContain(CHAPTER);
  for (const address of chapters) {
    await tab.open(address);
    const figures = await tab.run(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => window.faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
      return [...document.querySelectorAll('figure[data-figure]')].map(({ id }) => `#${id}`);
    });
    for (const figure of figures) await wake(tab, figure);
    expect(await tab.run(() => window.faults), address).toEqual([]);
  }
});

for (const [edition, words] of [
  ['', 'staircase'],
  ['zh/', '余量'],
]) {
  test(`/ searches for ${words}, and a result leads to its chapter`, async ({ tab }) => {
    await tab.open(`${edition}book/`);
    await tab.type('body', '/');
    await tab.type('dialog input:focus', words);
    await tab.click(`dialog a[href*="${CHAPTER}"]`);
    await expect.poll(() => tab.run(() => location.pathname)).toContain(edition + CHAPTER);
  });
}
