import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { formatNumber } from '../src/i18n/format.ts';
import { runScenario } from '../src/sim/run-scenario.ts';
import type { Benchmark } from './runner/benchmark.ts';
import type { BenchBrowser } from './runner/browser.ts';
import { ratios } from './runner/measurement.ts';
import { speedscopeFile } from './speedscope-file.ts';

/** Just over a million spans. */
const SCENARIO = { tickrate: 128, duration: 181 };
const FOLDER = 'node_modules/.cache/bench-files';
const FILES = { lab: `${FOLDER}/million.json`, speedscope: `${FOLDER}/million.speedscope.json` };

/** Drops a file from the disk on an element, and returns the page's time at that moment. */
async function drop(page: Page, selector: string, path: string): Promise<number> {
  const picker = await page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file' }),
  );
  await picker.setInputFiles(path);
  return page
    .locator(selector)
    .first()
    .evaluate((target, { files }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(files![0]!);
      const now = performance.now();
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      return now;
    }, picker);
}

/** Runs in the lab. Each time is the first task after a frame that shows the picture. */
function watchLab(duration: number): { times: Promise<[first: number, whole: number]> } {
  async function renderedWith(isShown: () => boolean): Promise<number> {
    do await new Promise(requestAnimationFrame);
    while (!isShown());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }
  const viewEnd = (): number =>
    Number(document.querySelector<HTMLElement>('.timeline-surface')!.dataset.to);
  const summary = (): string => document.querySelector('.lab-summary')!.textContent;
  return {
    times: Promise.all([
      renderedWith(() => viewEnd() > duration - 1),
      renderedWith(() => summary().includes(`${duration} s`)),
    ]),
  };
}

/** Runs in speedscope. The clock stops at its first draw call, so a software GPU costs it nothing. */
function watchSpeedscope(): { time: Promise<number> } {
  return {
    time: new Promise((resolve) => {
      WebGLRenderingContext.prototype.drawArrays = () => resolve(performance.now());
    }),
  };
}

async function openInLab(browser: BenchBrowser): Promise<{ firstMs: number; wholeMs: number }> {
  const page = await browser.newPage();
  await page.goto('lab/');
  await page.locator('.timeline-heading').first().waitFor();
  const watch = await page.evaluateHandle(watchLab, SCENARIO.duration);
  const start = await drop(page, '.lab', FILES.lab);
  const [first, whole] = await watch.evaluate(({ times }) => times);
  await page.close();
  return { firstMs: first - start, wholeMs: whole - start };
}

async function openInSpeedscope(browser: BenchBrowser): Promise<number> {
  const page = await browser.newPage('node_modules/speedscope/dist/release');
  await page.goto('./', { waitUntil: 'networkidle' });
  const watch = await page.evaluateHandle(watchSpeedscope);
  const start = await drop(page, 'body > div', FILES.speedscope);
  const drawn = await watch.evaluate(({ time }) => time);
  await page.close();
  return drawn - start;
}

const firstPicture: Benchmark = async ({ repeat, browser }) => {
  const trace = runScenario(SCENARIO);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(FILES.lab, JSON.stringify(SCENARIO));
  writeFileSync(FILES.speedscope, speedscopeFile(trace.hosts[0]));
  const rounds = await repeat(async () => ({
    ...(await openInLab(browser)),
    theirsMs: await openInSpeedscope(browser),
  }));
  const [first, whole, theirs] = [
    rounds.map((round) => round.firstMs),
    rounds.map((round) => round.wholeMs),
    rounds.map((round) => round.theirsMs),
  ];
  const faster = { unit: '× faster', better: 'higher' } as const;
  return [
    {
      what: `First picture of ${formatNumber(trace.spanCount)} spans in the lab`,
      unit: 'ms',
      samples: first,
    },
    { what: 'The picture with all of them', unit: 'ms', samples: whole },
    { what: 'First picture of the same spans in speedscope', unit: 'ms', samples: theirs },
    {
      what: "The lab's first picture against speedscope's",
      ...faster,
      samples: ratios(theirs, first),
      must: 5,
      aim: 20,
    },
    {
      what: "The lab's whole picture against speedscope's",
      ...faster,
      samples: ratios(theirs, whole),
    },
  ];
};

export default firstPicture;
