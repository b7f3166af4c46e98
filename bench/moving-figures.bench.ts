import { greatest, quantile } from 'd3';
import type { Page } from 'playwright';
import { CHAPTERS, chapterPath } from '../content/chapters.ts';
import type { Benchmark } from './runner/benchmark.ts';

const PAGES = [...CHAPTERS.map(chapterPath), 'reference/symptoms/'];
const WARM_UP_MS = 1000;
const WATCHED_MS = 2500;

declare const scriptMs: Map<number, number>;

/**
 * Runs in the page before its own script. Adds up the time of each animation frame's callbacks,
 * with the rendering that React does in a microtask after them.
 */
function timeAnimationFrames(): void {
  const times = new Map<number, number>();
  const request = requestAnimationFrame;
  Object.assign(window, { scriptMs: times });
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      const start = performance.now();
      callback(nowMs);
      queueMicrotask(() => times.set(nowMs, (times.get(nowMs) ?? 0) + performance.now() - start));
    });
}

async function watch(page: Page): Promise<number[]> {
  await page.waitForTimeout(WARM_UP_MS);
  await page.evaluate(() => scriptMs.clear());
  await page.waitForTimeout(WATCHED_MS);
  return page.evaluate(() => [...scriptMs.values()]);
}

/** Each figure plays alone, as an embed. A hands-on figure is timed again once it is taken over. */
const movingFigures: Benchmark = async ({ browser }) => {
  const page = await browser.newPage();
  await page.addInitScript(timeAnimationFrames);
  const plays: { name: string; p95Ms: number }[] = [];
  const outOfView: number[] = [];
  for (const path of PAGES) {
    await page.goto(path);
    const figures = page.locator('figure:has(.speed-row)');
    const ids = await figures.evaluateAll((all) => all.map(({ id }) => id));
    await figures.first().scrollIntoViewIfNeeded();
    await figures.first().locator('.figure-stage[data-live]').waitFor();
    // Enough empty page to scroll every figure away.
    await page.addStyleTag({ content: 'main { margin-bottom: 100vh }' });
    await page.keyboard.press('End');
    outOfView.push((await watch(page)).length);

    for (const id of ids) {
      await page.goto(`${path}?embed=${id}`);
      await page.locator(`#${id} .figure-stage[data-live]`).waitFor();
      plays.push({ name: `${path}#${id}`, p95Ms: quantile(await watch(page), 0.95)! });
      if ((await page.locator(`#${id} .hands-on`).count()) === 0) continue;
      const buttons = page.locator(`#${id} .hands-on button`);
      if ((await buttons.count()) > 0) await buttons.last().click();
      else await page.locator(`#${id} .hands-on [tabindex]`).press('ArrowRight');
      await page.locator(`#${id} .hands-on[data-playing]`).waitFor();
      plays.push({ name: `${path}#${id}, taken over`, p95Ms: quantile(await watch(page), 0.95)! });
    }
  }
  await page.close();
  console.error(plays.map(({ name, p95Ms }) => `${p95Ms.toFixed(1)} ms  ${name}`).join('\n'));
  const slowest = greatest(plays, ({ p95Ms }) => p95Ms)?.name;
  return [
    {
      what: `A moving figure's script for each animation frame, 95th percentile (most in \`${slowest}\`)`,
      unit: 'ms',
      samples: plays.map(({ p95Ms }) => p95Ms),
      statistic: 'max',
      must: 4,
      aim: 2,
    },
    {
      what: 'Animation frames that run script while no figure is in view',
      unit: 'frames',
      samples: outOfView,
      statistic: 'max',
      must: 0,
    },
  ];
};

export default movingFigures;
