import type { ComponentType } from 'react';
import { localize } from '../../../../src/i18n/catalogue.ts';
import type { ScenarioInput } from '../../../../src/sim/scenario/schema.ts';
import { defineFigure, type AnyFigure } from '../../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../../src/site/book/figure/hands-on.tsx';
import { LateTurn, TURN } from '../../../shared/pipeline/late-turn.tsx';
import { messages as pipelineMessages } from '../../../shared/pipeline/messages.ts';
import { pipelineScenario, type PipelineSetup } from '../../../shared/pipeline/runs.ts';
import { scansOf } from '../../../shared/pipeline/scans.ts';
import {
  PAN,
  Refreshes,
  Screens,
  Steps,
  type RefreshesProps,
} from '../../../shared/pipeline/screens.tsx';
import { messages as pageMessages } from '../messages.ts';
import { causeChoice } from '../cause-choice.ts';
import { messages } from './messages.ts';

type Cause = keyof typeof messages.en.causes;

const PC = { cpuMs: 2, gpuMs: 3, framesInFlight: 2, refreshHz: 60 };
const pan = (setup: Partial<PipelineSetup>): ScenarioInput =>
  pipelineScenario({ ...PC, ...setup }, PAN.duration);

/** A pan with each of its causes, beside a healthy one. */
function panSymptom(
  id: string,
  healthy: ScenarioInput,
  causes: Partial<Record<Cause, ScenarioInput>>,
  Chart: ComponentType<RefreshesProps> = Refreshes,
): AnyFigure {
  return defineFigure({
    id,
    controls: { cause: causeChoice(causes, messages) },
    scenario: ({ cause }) => causes[cause]!,
    derive: (run) => [run, runEngine(healthy)].map(({ host }) => scansOf(host, PAN.view)),
    view: PAN.view,
    moving: PAN.moving,
    draw: ({ derived, view }, viewing) => {
      const m = pageMessages[viewing.locale];
      const lanes = [
        { label: m.yourView, part: 'yours', scans: derived[0]! },
        { label: m.healthy, part: 'healthy', scans: derived[1]! },
      ];
      return (
        <>
          <Screens {...{ lanes, viewing }} />
          <Chart {...{ lanes, view, viewing }} />
        </>
      );
    },
  });
}

export const tearing = panSymptom('torn', pan({ vsync: true }), {
  fewFrames: pan({ cap: 45 }),
  manyFrames: pan({ cap: 200 }),
});

export const vsyncStutter = panSymptom('repeated', pan({ vsync: true }), {
  missed: pan({ vsync: true, gpuMs: 20 }),
  halved: pan({ vsync: true, gpuMs: 18, images: 2 }),
  lowCap: pan({ vsync: true, cap: 55 }),
});

/** With no queue, each refresh takes the newest finished frame, as a desktop's compositor does. */
const WINDOW = { vsync: true, framesInFlight: undefined, refreshHz: 120 };

export const notSmooth = panSymptom(
  'unsmooth',
  pan({ ...WINDOW, cap: 240 }),
  {
    spikes: { ...pan({ ...WINDOW, cap: 240 }), events: [{ type: 'hitch', time: 0.48, ms: 30 }] },
    mismatch: pan({ ...WINDOW, cap: 160 }),
    slowScreen: pan({ ...WINDOW, cap: 240, refreshHz: 60 }),
  },
  Steps,
);

/** Each cause, and the cap in the game that cures it. */
const QUEUES: Partial<Record<Cause, [Partial<PipelineSetup>, Partial<PipelineSetup>]>> = {
  vsync: [{ vsync: true }, { vsync: true, cap: 58 }],
  gpuQueue: [{ gpuMs: 12 }, { gpuMs: 12, cap: 80 }],
  driverCap: [{ driverCapFps: 60 }, { cap: 60 }],
};
const turn = (setup: Partial<PipelineSetup>): ScenarioInput => ({
  ...pipelineScenario({ ...PC, framesInFlight: 3, ...setup }, TURN.duration),
  inputs: TURN.inputs,
});

export const queued = defineHandsOn({
  id: 'queued',
  controls: { cause: causeChoice(QUEUES, messages) },
  scenario: ({ cause }) => turn(QUEUES[cause]![0]),
  twins: ({ cause }) => [turn(QUEUES[cause]![1])],
  view: TURN.view,
  moving: TURN.moving,
  prompt: localize(pipelineMessages, (m) => m.turn.prompt),
  draw: (takes, viewing) => {
    const labels = [
      pageMessages[viewing.locale].yourView,
      messages[viewing.locale].capped,
    ] as const;
    return <LateTurn {...{ takes, labels, viewing }} />;
  },
});
