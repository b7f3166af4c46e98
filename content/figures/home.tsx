import { defineFigure } from '../../src/site/book/figure/define-figure.ts';
import { RunTimeline } from '../../src/site/book/figure/run-timeline.tsx';
import { FrameRing } from '../../src/views/frame-ring/frame-ring.tsx';
import { fpsSlider, tickrateChoice } from './shared-controls.ts';
import { messages } from './slicing-time.messages.ts';

/** A modest PC, so that every stage is long enough to see. */
const COSTS_MS = {
  input: 0.6,
  server: 1.6,
  client: 0.7,
  clientFrame: 0.5,
  render: 2.6,
  sound: 0.6,
};

export const SLOWDOWN = 200;

export const loop = defineFigure({
  id: 'loop',
  controls: { fps: fpsSlider(100, 30, 144), tickrate: tickrateChoice() },
  scenario: ({ fps, tickrate }) => ({
    tickrate,
    cvars: { fps_max: fps },
    costsMs: COSTS_MS,
    duration: 2,
  }),
  view: ({ frames }) => ({ from: frames[0]!.time, to: frames[0]!.time + 0.1 }),
  playhead: { speed: 1 / SLOWDOWN, start: 0.0212, autoplay: true },
  draw: (run, viewing) => (
    <>
      <FrameRing host={run.host} time={viewing.time} width={viewing.width} height={250} />
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames', 'ticks']}
        label={messages[viewing.locale].framesAndTicks}
      />
    </>
  ),
});
