import { mkdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Page } from 'playwright';
import { chromeTraceExporter } from '../src/formats/export/chrome.ts';
import { writeTraceRecording } from '../src/formats/trace/trace-recording.ts';
import { formatNumber } from '../src/i18n/format.ts';
import { runScenario } from '../src/sim/run-scenario.ts';
import type { Benchmark } from './runner/benchmark.ts';
import type { BenchBrowser } from './runner/browser.ts';
import { ratios, type Measurement } from './runner/measurement.ts';
import { runNode } from './runner/process-cost.ts';
import { speedscopeFile } from './speedscope-file.ts';

/** Just over a million spans. */
const SCENARIO = { tickrate: 128, duration: 181 };
const FOLDER = 'node_modules/.cache/bench-files';
const FILES = {
  scenario: `${FOLDER}/million.json`,
  chrome: `${FOLDER}/million.trace.json`,
  tenth: `${FOLDER}/tenth.trace.json`,
  recording: `${FOLDER}/million.tickscope`,
  speedscope: `${FOLDER}/million.speedscope.json`,
};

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
  const summary = (): string => document.querySelector('.lab-summary')?.textContent ?? '';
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

async function openInLab(
  browser: BenchBrowser,
  path: string,
  duration = SCENARIO.duration,
): Promise<number> {
  const page = await browser.newPage();
  await page.goto('lab/');
  await page.locator('.timeline-heading').first().waitFor();
  const watch = await page.evaluateHandle(watchLab, duration);
  const start = await drop(page, '.lab', path);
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

/** Returns the number of spans. */
async function writeFiles(): Promise<number> {
  const trace = runScenario(SCENARIO);
  const tenth = runScenario({ ...SCENARIO, duration: SCENARIO.duration / 10 });
  const recording = new Blob(writeTraceRecording({ trace, warnings: [] }));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(FILES.scenario, JSON.stringify(SCENARIO));
  writeFileSync(FILES.speedscope, speedscopeFile(trace.hosts[0]));
  writeFileSync(FILES.recording, Buffer.from(await recording.arrayBuffer()));
  await writeFile(FILES.chrome, chromeTraceExporter(trace)());
  await writeFile(FILES.tenth, chromeTraceExporter(tenth)());
  return trace.spanCount;
}

/** A page cannot see its worker's peak, so memory is that of the same reader in the command. */
const peakBytesOf = (...args: string[]): number => runNode(['dist/cli.js', ...args]).peakBytes;

const firstPicture: Benchmark = async ({ repeat, browser }) => {
  const spans = formatNumber(await writeFiles());
  const rounds = await repeat(async () => {
    const idleBytes = peakBytesOf('--version');
    return {
      scenario: await openInLab(browser, FILES.scenario),
      chrome: await openInLab(browser, FILES.chrome),
      speedscope: await openInSpeedscope(browser),
      recording: await openInLab(browser, FILES.recording),
      tenth: await openInLab(browser, FILES.tenth, SCENARIO.duration / 10),
      millionBytes: peakBytesOf('profile', FILES.chrome) - idleBytes,
      tenthBytes: peakBytesOf('profile', FILES.tenth) - idleBytes,
    };
  });
  type Figure = keyof (typeof rounds)[number];
  const of = (figure: Figure): number[] => rounds.map((round) => round[figure]);
  const against = (figure: Figure): Omit<Measurement, 'what'> => ({
    unit: '× faster',
    better: 'higher',
    samples: ratios(of('speedscope'), of(figure)),
  });
  return [
    {
      what: `Picture of all ${spans} spans in the lab, from their scenario`,
      unit: 'ms',
      samples: of('scenario'),
    },
    { what: 'The same from Chrome JSON', unit: 'ms', samples: of('chrome') },
    { what: 'The same from a recording of the trace', unit: 'ms', samples: of('recording') },
    {
      what: 'First picture of the same spans in speedscope',
      unit: 'ms',
      samples: of('speedscope'),
    },
    { what: 'From the scenario, against speedscope', ...against('scenario') },
    { what: 'From Chrome JSON, against speedscope', ...against('chrome'), must: 1, aim: 3 },
    { what: 'From a recording, against speedscope', ...against('recording'), must: 5, aim: 15 },
    {
      what: 'Time for a million spans of Chrome JSON, against 100,000',
      unit: '×',
      samples: ratios(of('chrome'), of('tenth')),
      must: 12,
    },
    {
      what: 'Peak memory to read them, against 100,000',
      unit: '×',
      samples: ratios(of('millionBytes'), of('tenthBytes')),
      must: 12,
    },
  ];
};

export default firstPicture;
