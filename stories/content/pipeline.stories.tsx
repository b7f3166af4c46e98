import type { Meta, StoryObj } from '@storybook/react-vite';
import { Conveyor } from '../../content/shared/pipeline/conveyor.tsx';
import { Journeys } from '../../content/shared/pipeline/journeys.tsx';
import { pipelineScenario, type PipelineSetup } from '../../content/shared/pipeline/runs.ts';
import { scansOf } from '../../content/shared/pipeline/scans.ts';
import { Refreshes, ScanOut, Screens } from '../../content/shared/pipeline/screens.tsx';
import type { HostTrace } from '../../src/sim/recording/host-trace.ts';
import type { Viewing } from '../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';

const view = { from: 0.2, to: 0.4 };
const viewing: Viewing = {
  width: 640,
  locale: 'en',
  time: 0.262,
  seek: undefined,
  step: undefined,
  moves: '',
  setMoves: () => undefined,
};
const hostWith = (setup: Partial<PipelineSetup>): HostTrace =>
  runEngine(pipelineScenario({ cpuMs: 2, gpuMs: 4, framesInFlight: 2, ...setup }, 0.5)).host;

export default { title: 'Pipeline pictures' } satisfies Meta;

export const FullAndEmptyQueues: StoryObj = {
  render() {
    const lanes = [
      { label: 'vsync', host: hostWith({ vsync: true }) },
      { label: 'fps_max 58', host: hostWith({ vsync: true, cap: 58 }) },
    ];
    return (
      <div style={{ width: viewing.width }}>
        <Conveyor room={{ queue: 2, ready: 2 }} slideSeconds={0.001} {...{ lanes, viewing }} />
        <Journeys rows={7} {...{ lanes, view, viewing }} />
      </div>
    );
  },
};

export const TornAndRepeated: StoryObj = {
  render() {
    const lanes = [
      { label: 'fps_max 0', part: 'torn', scans: scansOf(hostWith({}), view) },
      { label: 'vsync', part: 'whole', scans: scansOf(hostWith({ vsync: true, cap: 45 }), view) },
    ];
    return (
      <div style={{ width: viewing.width }}>
        <ScanOut scans={lanes[0]!.scans} viewing={viewing} />
        <Screens {...{ lanes, viewing }} />
        <Refreshes {...{ lanes, view, viewing }} />
      </div>
    );
  },
  globals: { theme: 'dark' },
};
