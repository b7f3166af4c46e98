import { defineFigure } from '../../src/site/book/figure/define-figure.ts';
import { RunTimeline } from '../../src/site/book/figure/run-timeline.tsx';
import { FrameRing } from '../chapters/one-frame/frame-ring.tsx';
import { MODEST_PC_COSTS_MS } from '../shared/machines.ts';
import { fpsSlider, tickrateChoice } from '../shared/controls.ts';
import { messages } from '../chapters/slicing-time/messages.ts';

export const SLOWDOWN = 200;

export const loop = defineFigure({
  id: 'loop',
  controls: { fps: fpsSlider(100, 30, 144), tickrate: tickrateChoice() },
  scenario: ({ fps, tickrate }) => ({
    tickrate,
    cvars: { fps_max: fps },
    costsMs: MODEST_PC_COSTS_MS,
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
