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

/** Runs in the lab. The time is the first task after a frame that shows every span. */
function watchLab(duration: number): { time: Promise<number> } {
  const summary = (): string => document.querySelector('.lab-summary')!.textContent;
  async function rendered(): Promise<number> {
    do await new Promise(requestAnimationFrame);
    while (!summary().includes(`${duration} s`));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }
  return { time: rendered() };
}

/** Runs in speedscope. The clock stops at its first draw call, so a software GPU costs it nothing. */
function watchSpeedscope(): { time: Promise<number> } {
  return {
    time: new Promise((resolve) => {
      WebGLRenderingContext.prototype.drawArrays = () => resolve(performance.now());
    }),
  };
}

async function openInLab(browser: BenchBrowser): Promise<number> {
  const page = await browser.newPage();
  await page.goto('lab/');
  await page.locator('.timeline-heading').first().waitFor();
  const watch = await page.evaluateHandle(watchLab, SCENARIO.duration);
  const start = await drop(page, '.lab', FILES.lab);
  const drawn = await watch.evaluate(({ time }) => time);
  await page.close();
  return drawn - start;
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
    oursMs: await openInLab(browser),
    theirsMs: await openInSpeedscope(browser),
  }));
  const ours = rounds.map((round) => round.oursMs);
  const theirs = rounds.map((round) => round.theirsMs);
  return [
    {
      what: `Picture of all ${formatNumber(trace.spanCount)} spans in the lab`,
      unit: 'ms',
      samples: ours,
    },
    { what: 'First picture of the same spans in speedscope', unit: 'ms', samples: theirs },
    {
      what: "The lab's whole picture against speedscope's",
      unit: '× faster',
      better: 'higher',
      samples: ratios(theirs, ours),
    },
  ];
};

export default firstPicture;
