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

interface Play {
  name: string;
  p95Ms: number;
  processorP95Ms: number;
}

interface Frames {
  wallMs: number[];
  /** The same without the time for which the system ran another thread, such as the rasteriser. */
  processorMs: number[];
}

async function watch(page: Page): Promise<Frames> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(WARM_UP_MS);
  await page.evaluate(() => scriptMs.clear());
  await page.waitForTimeout(WATCHED_MS);
  const wallMs = await page.evaluate(() => [...scriptMs.values()]);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { name: string; tdur?: number }[];
  };
  const callbacks = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  const watched = callbacks.slice(callbacks.length - wallMs.length);
  return { wallMs, processorMs: watched.flatMap(({ tdur }) => (tdur ? tdur / 1e3 : [])) };
}

async function play(name: string, page: Page): Promise<Play> {
  const { wallMs, processorMs } = await watch(page);
  return { name, p95Ms: quantile(wallMs, 0.95)!, processorP95Ms: quantile(processorMs, 0.95)! };
}

/** Each figure plays alone, as an embed. A hands-on figure is timed again once it is taken over. */
const movingFigures: Benchmark = async ({ browser }) => {
  const page = await browser.newPage();
  await page.addInitScript(timeAnimationFrames);
  const plays: Play[] = [];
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
    outOfView.push((await watch(page)).wallMs.length);

    for (const id of ids) {
      await page.goto(`${path}?embed=${id}`);
      await page.locator(`#${id} .figure-stage[data-live]`).waitFor();
      plays.push(await play(`${path}#${id}`, page));
      if ((await page.locator(`#${id} .hands-on`).count()) === 0) continue;
      const buttons = page.locator(`#${id} .hands-on button`);
      if ((await buttons.count()) > 0) await buttons.last().click();
      else await page.locator(`#${id} .hands-on [tabindex]`).press('ArrowRight');
      await page.locator(`#${id} .hands-on[data-playing]`).waitFor();
      plays.push(await play(`${path}#${id}, taken over`, page));
    }
  }
  await page.close();
  for (const { name, p95Ms, processorP95Ms } of plays)
    console.error(`${p95Ms.toFixed(1)} ms (${processorP95Ms.toFixed(1)} of processor)  ${name}`);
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
      what: 'The same in processor time',
      unit: 'ms',
      samples: plays.map(({ processorP95Ms }) => processorP95Ms),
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
