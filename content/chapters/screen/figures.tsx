import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import { displayedFrames } from '../../../src/sim/display/displayed-frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import {
  describePace,
  gpuSlider,
  PACE_NUMBERS,
  PaceReadouts,
  printedDelay,
  printedFps,
} from '../../shared/pipeline/pace.tsx';
import { paceOf, pipelineScenario, type PipelineSetup } from '../../shared/pipeline/runs.ts';
import { scansOf, tearsIn } from '../../shared/pipeline/scans.ts';
import { PAN, Refreshes, ScanOut, Screens } from '../../shared/pipeline/screens.tsx';
import { Conveyor, Journeys } from '../../shared/pipeline/views.ts';
import { messages } from './messages.ts';

/** Quick enough that only the screen can make a queue. */
const PC = { cpuMs: 2, gpuMs: 3, framesInFlight: 2, refreshHz: 60 };

const MODES = {
  plain: {},
  vsync: { vsync: true },
  variable: { vsync: true, vrr: true },
} as const;

const panAt = (cap: number, mode: Partial<PipelineSetup>): ScenarioInput =>
  pipelineScenario({ ...PC, cap, ...mode }, PAN.duration);

export const pans = defineFigure({
  id: 'pans',
  controls: { cap: slider({ label: 'fps_max', initial: 45, min: 30, max: 60, step: 5 }) },
  scenario: ({ cap }) => panAt(cap, MODES.vsync),
  derive: (_run, { cap }) =>
    (['plain', 'vsync', 'variable'] as const).map((part) => ({
      part,
      scans: scansOf(runEngine(panAt(cap, MODES[part])).host, PAN.view),
    })),
  view: PAN.view,
  moving: PAN.moving,
  draw: ({ derived, view }, viewing) => {
    const lanes = derived.map((lane) => ({ ...lane, label: messages[viewing.locale][lane.part] }));
    return (
      <>
        <Screens {...{ lanes, viewing }} />
        <Refreshes {...{ lanes, view, viewing }} />
      </>
    );
  },
});

const SCANNED = { from: 12 / 60, to: 16 / 60 };

export const scan = defineFigure({
  id: 'scan',
  controls: {
    cap: slider({ label: 'fps_max', initial: 80, min: 40, max: 300, step: 20 }),
    vsync: toggle({ label: localize(messages, (m) => m.vsync), initial: false }),
  },
  scenario: ({ cap, vsync }) => pipelineScenario({ ...PC, cap, vsync }, 0.3),
  // With the refresh before the view, which the first one draws over.
  derive: ({ host }) => scansOf(host, { from: SCANNED.from - 1 / PC.refreshHz, to: SCANNED.to }),
  view: SCANNED,
  moving: { slowSpeed: 1 / 128, opensSlow: true, start: 14.85 / 60, countsFromView: true },
  draw: ({ derived, view }, viewing) => (
    <>
      <ScanOut scans={derived} viewing={viewing} />
      <Refreshes
        lanes={[{ label: messages[viewing.locale].refreshes, part: 'refreshes', scans: derived }]}
        height={72}
        {...{ view, viewing }}
      />
    </>
  ),
  numbers: { tears: ({ derived }) => tearsIn(derived.slice(1)) },
});

export const backlog = defineFigure({
  id: 'backlog',
  controls: {
    gpuMs: gpuSlider(4, 4, 24, 2),
    images: choice({
      label: localize(messages, (m) => m.images),
      initial: 3,
      options: [{ value: 2 }, { value: 3 }],
    }),
  },
  scenario: ({ gpuMs, images }) => pipelineScenario({ ...PC, gpuMs, images, vsync: true }, 1.5),
  derive: ({ host }) => paceOf(host),
  view: { from: 1, to: 1.2 },
  moving: { slowSpeed: 1 / 64, opensSlow: true, start: 1.012, countsFromView: true },
  draw: ({ host, derived, view }, viewing) => (
    <>
      <Conveyor
        lanes={[{ host }]}
        room={{ queue: 2, ready: 2 }}
        slideSeconds={0.0015}
        viewing={viewing}
      />
      <Journeys lanes={[{ host }]} rows={7} {...{ view, viewing }} />
      <PaceReadouts pace={derived} locale={viewing.locale} />
    </>
  ),
  numbers: PACE_NUMBERS,
});

export const ceiling = defineFigure({
  id: 'ceiling',
  controls: { cap: slider({ label: 'fps_max', initial: 160, min: 100, max: 200, step: 10 }) },
  scenario: ({ cap }) => pipelineScenario({ ...PC, ...MODES.variable, refreshHz: 144, cap }, 1.2),
  derive: ({ host }) => paceOf(host),
  view: { from: 1, to: 1 + 12 / 144 },
  moving: { slowSpeed: 1 / 128, opensSlow: true, start: 1.0375, countsFromView: true },
  draw: ({ host, derived, view }, viewing) => (
    <>
      <Conveyor
        lanes={[{ host }]}
        room={{ queue: 2, ready: 2 }}
        slideSeconds={0.0008}
        viewing={viewing}
      />
      <Journeys lanes={[{ host }]} rows={7} {...{ view, viewing }} />
      <PaceReadouts pace={derived} locale={viewing.locale} />
    </>
  ),
  numbers: PACE_NUMBERS,
  goals: {
    underTheCeiling: {
      isMet: ({ derived }) => printedFps(derived) >= 135 && derived.delaySeconds < 0.0095,
      solution: { cap: 140 },
    },
  },
});

function limited(isUneven: boolean, limit: Partial<PipelineSetup>): ScenarioInput {
  const setup = { ...PC, ...MODES.variable, refreshHz: 240, cpuMs: 3, ...limit };
  return { ...pipelineScenario(setup, 0.6), jitter: isUneven ? 0.6 : 0 };
}

/** The shortest and the longest time between two pictures, once the run has settled. */
function gapsOf(host: HostTrace): string {
  const gaps = [...displayedFrames(host, host.frames.length >> 1)]
    .slice(0, -1)
    .map(({ screen }) => (screen!.end - screen!.start) * 1e3);
  const ends = [Math.min(...gaps), Math.max(...gaps)].map((ms) => formatFixed(ms, 0));
  return `${[...new Set(ends)].join('–')} ms`;
}

export const limiters = defineFigure({
  id: 'limiters',
  controls: {
    cap: slider({
      label: localize(messages, (m) => m.cap),
      initial: 100,
      min: 60,
      max: 140,
      step: 20,
      unit: 'fps',
    }),
    uneven: toggle({ label: localize(messages, (m) => m.uneven), initial: false }),
  },
  scenario: ({ cap, uneven }) => limited(uneven, { driverCapFps: cap }),
  derive: (run, { cap, uneven }) =>
    [runEngine(limited(uneven, { cap })), run].map(({ host }) => ({
      host,
      pace: paceOf(host),
      gaps: gapsOf(host),
    })),
  view: { from: 0.4, to: 0.47 },
  moving: { slowSpeed: 1 / 128, opensSlow: true, start: 0.429, countsFromView: true },
  draw: ({ derived, view }, viewing) => {
    const m = messages[viewing.locale];
    const lanes = derived.map(({ host, pace, gaps }, index) => ({
      host,
      gaps,
      label: index === 0 ? m.inGame : m.inDriver,
      reading: describePace(pace, viewing.locale),
    }));
    return (
      <>
        <Journeys rows={4} {...{ lanes, view, viewing }} />
        <Readouts items={lanes.map(({ label, gaps }) => ({ label: m.gaps(label), value: gaps }))} />
      </>
    );
  },
  numbers: {
    gameDelay: ({ derived }) => printedDelay(derived[0]!.pace),
    driverDelay: ({ derived }) => printedDelay(derived[1]!.pace),
  },
});
