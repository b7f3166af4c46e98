import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { runScenario } from '../src/sim/run-scenario.ts';
import { createPlayhead } from '../src/ui/motion/playhead.ts';
import {
  zoomView,
  panView,
  clampView,
  extentOf,
  type TimeRange,
} from '../src/timeline/time-range.ts';
import { Timeline } from '../src/timeline/timeline.tsx';
import { TRACKS } from '../src/features/tracks.ts';
import '../src/ui/theme/theme.css';

export interface RedrawJob {
  durationSeconds: number;
  sweeps: number;
}

export interface Redraws {
  spans: number;
  /** Milliseconds for each redraw, and how many seconds its view held. */
  redraws: { viewSeconds: number; scriptMs: number; totalMs: number }[];
}

const WIDTH_PIXELS = 1200;
const MIN_SECONDS = 0.001;
const ZOOM_STEP = 1.25;
const PANS_AT_EACH_ZOOM = 3;

/** Zooms from the whole run down to a millisecond and pans at each step, as a reader would. */
export default async function redraw({ durationSeconds, sweeps }: RedrawJob): Promise<Redraws> {
  const trace = runScenario({ tickrate: 128, duration: durationSeconds });
  const extent = extentOf(trace);
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.width = `${WIDTH_PIXELS}px`;
  const root = createRoot(holder);
  const playhead = createPlayhead();
  const show = (view: TimeRange): void =>
    flushSync(() =>
      root.render(
        createElement(Timeline, { kinds: TRACKS, trace, view, playhead, onViewChange() {} }),
      ),
    );
  show(extent);
  await document.fonts.ready;
  const canvas = holder.querySelector<HTMLCanvasElement>('.timeline-surface canvas')!;

  async function sweep(): Promise<Redraws['redraws']> {
    const redraws: Redraws['redraws'] = [];
    let view = extent;
    while (view.to - view.from > MIN_SECONDS) {
      const viewSeconds = view.to - view.from;
      for (let pan = 0; pan < PANS_AT_EACH_ZOOM; pan++) {
        await new Promise(requestAnimationFrame);
        const startMs = performance.now();
        show(clampView(panView(view, (viewSeconds * pan) / 50), extent));
        const scriptMs = performance.now() - startMs;
        // Reading a pixel makes the browser carry out the drawing that it has only recorded.
        canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
        redraws.push({ viewSeconds, scriptMs, totalMs: performance.now() - startMs });
      }
      view = zoomView(view, ZOOM_STEP, durationSeconds / 2);
    }
    return redraws;
  }

  await sweep();
  const redraws: Redraws['redraws'] = [];
  for (let count = 0; count < sweeps; count++) redraws.push(...(await sweep()));
  return { spans: trace.spanCount, redraws };
}
