import { LESSONS } from '../src/features/exercises/lessons.ts';
import type { Benchmark } from './runner/benchmark.ts';

const EDITS = 20;
/** As between two thoughts. The next worker starts meanwhile. */
const REST_MS = 400;

/** Runs in the page: from an edit until its verdict has been rendered. */
async function timeEdit(): Promise<number> {
  const bench = document.querySelector('#write-replay .exercise-bench')!;
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.execCommand('insertText', false, ' ');
  while (bench.getAttribute('aria-busy') === 'false') await nextFrame();
  while (bench.getAttribute('aria-busy') === 'true') await nextFrame();
  return performance.now() - start;
}

/** The exercise with the most frames, so the slowest to run. */
const exercise: Benchmark = async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto('book/prediction/#write-replay');
  await page.locator('#write-replay .cm-content').fill(LESSONS.replay.solution);
  await page.locator('#write-replay [data-verdict=passed]').waitFor();
  const samples: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(REST_MS);
    samples.push(await page.evaluate(timeEdit));
  }
  await page.close();
  return [
    {
      what: 'An edit to an exercise until its verdict',
      unit: 'ms',
      samples,
      statistic: 'p95',
      must: 300,
    },
  ];
};

export default exercise;
