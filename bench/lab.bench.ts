import { max, pairs } from 'd3';
import type { Page } from 'playwright';
import type { Benchmark } from './runner/benchmark.ts';

const HOUR = JSON.stringify({ tickrate: 128, duration: 3600 });
const WARM_UP_STEPS = 10;
/** Round trips over the usual part of each track. */
const DRAGS = {
  tickrate: Array.from({ length: 80 }, (_, step) => 30 + Math.abs(((step * 5) % 200) - 100)),
  fps_max: Array.from({ length: 80 }, (_, step) => 30 + Math.abs(((step * 23) % 920) - 460)),
};

interface DragStep {
  startMs: number;
  lengthMs: number;
}

/** Runs in the page. Each sample ends when a frame with the new run on the timeline has been rendered. */
async function drag([name, values]: readonly [string, number[]]): Promise<DragStep[]> {
  const label = [...document.querySelectorAll('label')].find((each) => each.textContent === name)!;
  const slider = label.control as HTMLInputElement;
  const setValue = (value: number): boolean =>
    Reflect.set(HTMLInputElement.prototype, 'value', String(value), slider);
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  // Ahead of timers, which go on with the part of the run that is out of view.
  const afterRendering = (): Promise<void> =>
    Reflect.get(window, 'scheduler').postTask(() => {}, { priority: 'user-blocking' });
  // Every painting of the tracks begins by clearing their canvas.
  const context = document
    .querySelector<HTMLCanvasElement>('.timeline-surface > canvas')!
    .getContext('2d')!;
  const clear = context.clearRect.bind(context);
  const picture = { isNew: false };
  context.clearRect = (...area) => {
    picture.isNew = true;
    clear(...area);
  };

  const steps: DragStep[] = [];
  for (const value of values) {
    // A browser delivers a drag's input at the start of a frame.
    await nextFrame();
    const start = performance.now();
    picture.isNew = false;
    setValue(value);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve(); // React's own microtask comes first, and renders the edit.
    while (!picture.isNew) await nextFrame();
    await afterRendering();
    steps.push({ startMs: start, lengthMs: performance.now() - start });
  }
  return steps;
}

async function openLab(newPage: () => Promise<Page>): Promise<Page> {
  const page = await newPage();
  await page.goto('lab/', { waitUntil: 'networkidle' });
  await page.locator('.timeline-heading').first().waitFor();
  return page;
}

/** Runs in the page: opens the hour, and watches the main thread until it is all there. */
async function computeHour(
  json: string,
): Promise<{ longestGapMs: number; firstPictureMs: number; wholeSeconds: number }> {
  // A timer is late by all that it waited for, which may be several tasks and a paint.
  let longestGapMs = 0;
  const start = performance.now();
  let last = start;
  let firstPictureMs = NaN;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([json], 'hour.json'));
  document
    .querySelector('.lab')!
    .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  const playhead = document.querySelector<HTMLInputElement>('.playback-slider input')!;
  const summary = document.querySelector('.lab-summary')!;
  while (!summary.textContent.includes('The whole run, 3,600 s')) {
    await new Promise((resolve) => setTimeout(resolve));
    const now = performance.now();
    longestGapMs = Math.max(longestGapMs, now - last);
    last = now;
    if (Number.isNaN(firstPictureMs) && Number(playhead.max) >= 3600) firstPictureMs = now - start;
  }
  return { longestGapMs, firstPictureMs, wholeSeconds: (last - start) / 1e3 };
}

interface ChromeEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the wall clock, and of the thread's own processor time. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** From the browser's own trace, since the long-task API reports nothing under 50 ms. */
function longestMainThreadTask(traceJson: string): { wallMs: number; cpuMs: number } {
  const { traceEvents } = JSON.parse(traceJson) as { traceEvents: ChromeEvent[] };
  const threadOf = ({ pid, tid }: ChromeEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf),
  );
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)),
  );
  return {
    wallMs: max(tasks, ({ dur }) => dur)! / 1e3,
    cpuMs: max(tasks, ({ tdur }) => tdur)! / 1e3,
  };
}

const lab: Benchmark = async ({ repeat, browser }) => {
  const sliders = [];
  for (const [name, values] of Object.entries(DRAGS)) {
    // The 95th percentile of one drag is its fourth slowest step, which is mostly luck.
    const drags = await repeat(async () => {
      const page = await openLab(() => browser.newPage());
      const steps = await page.evaluate(drag, [name, values] as const);
      await page.close();
      return steps.slice(WARM_UP_STEPS);
    });
    const samples = drags.flat().map(({ lengthMs }) => lengthMs);
    const what = `${name} slider moved to new picture, 95th percentile`;
    sliders.push({ what, unit: 'ms', samples, statistic: 'p95' as const, must: 20, aim: 16 });
    // This includes what is put off until after a picture: the rest of the run, and of the page.
    sliders.push({
      what: `${name} slider, from one step to the next, 95th percentile`,
      unit: 'ms',
      samples: drags.flatMap((steps) => pairs(steps, (one, next) => next.startMs - one.startMs)),
      statistic: 'p95' as const,
    });
  }
  const hours = await repeat(async () => {
    const page = await openLab(() => browser.newPage());
    const chromium = page.context().browser()!;
    await chromium.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const figures = await page.evaluate(computeHour, HOUR);
    const longestTask = longestMainThreadTask(String(await chromium.stopTracing()));
    await page.close();
    return { ...figures, longestTask };
  });
  return [
    ...sliders,
    {
      what: 'longest main-thread task while the lab computes the hour',
      unit: 'ms',
      samples: hours.map((hour) => hour.longestTask.wallMs),
      must: 50,
    },
    {
      what: 'the most processor time in one such task',
      unit: 'ms',
      samples: hours.map((hour) => hour.longestTask.cpuMs),
    },
    {
      what: 'longest wait of a timer meanwhile',
      unit: 'ms',
      samples: hours.map((hour) => hour.longestGapMs),
    },
    {
      what: 'first picture of the hour in the lab',
      unit: 'ms',
      samples: hours.map((hour) => hour.firstPictureMs),
    },
    {
      what: 'the whole hour in the lab',
      unit: 's',
      samples: hours.map((hour) => hour.wholeSeconds),
    },
  ];
};

export default lab;
