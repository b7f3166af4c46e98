import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, userEvent } from 'storybook/test';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { scenarioAt } from '../../src/features/sweep/sweep.ts';
import { HostTrace, EngineTrace } from '../../src/sim/recording/host-trace.ts';
import { Comparison } from '../../src/features/compare/comparison.tsx';
import { Finder } from '../../src/features/search/finder.tsx';
import { FrameTable } from '../../src/features/frame-table/frame-table.tsx';
import { createPlayhead } from '../../src/ui/motion/playhead.ts';
import { StatisticsView } from '../../src/features/statistics/statistics-view.tsx';
import { HeatMap } from '../../src/features/sweep/heat-map.tsx';
import { SweepView } from '../../src/features/sweep/sweep-view.tsx';

function runOf(input: ScenarioInput): { scenario: Scenario; trace: EngineTrace } {
  return { scenario: parseScenario(input), trace: runScenario(input) };
}

const rough: ScenarioInput = {
  duration: 5,
  jitter: 0.4,
  cvars: { fps_max: 144 },
  events: [
    { type: 'hitch', time: 0.04, ms: 45 },
    { type: 'hitch', time: 2, ms: 300 },
  ],
};
const usual = runOf(rough);
const faster = runOf({ ...rough, tickrate: 128, cvars: { fps_max: 144, host_thread_mode: 2 } });
const growing = new Simulation(parseScenario({ events: [{ type: 'hitch', time: 2, ms: 50 }] }));
growing.runUntil(1);
const wild = runOf({ frameTimes: [0, 0, 1e-5, 0.016, 86_400, 0.016] });
const empty = new EngineTrace([new HostTrace('listen', 1 / 64)], 'modelled', 1);

function Frames({ trace }: { trace: EngineTrace }): ReactNode {
  const [playhead] = useState(() => createPlayhead(0.03));
  return (
    <>
      <Finder trace={trace} playhead={playhead} onGo={({ time }) => playhead.set(time)} />
      <FrameTable host={trace.hosts[0]} revision={trace.revision} playhead={playhead} />
    </>
  );
}

function Swept({ input }: { input: ScenarioInput }): ReactNode {
  const [scenario, setScenario] = useState(() => parseScenario(input));
  return (
    <SweepView scenario={scenario} onOpen={(cell) => setScenario(scenarioAt(scenario, cell))} />
  );
}

export default { title: 'Analysis' } satisfies Meta;

export const Statistics: StoryObj = { render: () => <StatisticsView trace={usual.trace} /> };
export const StatisticsOfTwoThreads: StoryObj = {
  render: () => <StatisticsView trace={faster.trace} range={{ from: 3, to: 4 }} />,
  globals: { theme: 'dark', locale: 'zh' },
};
export const StatisticsFromZeroToADay: StoryObj = {
  render: () => <StatisticsView trace={wild.trace} />,
};
const queued = runOf({
  ...rough,
  display: { framesInFlight: 2, gpuMs: 14, gpuJitter: 0.5, vsync: true },
});
export const StatisticsWithADisplay: StoryObj = {
  render: () => <StatisticsView trace={queued.trace} />,
};
export const StatisticsOfNothing: StoryObj = { render: () => <StatisticsView trace={empty} /> };

export const FinderAndTable: StoryObj = { render: () => <Frames trace={usual.trace} /> };
export const FinderInAGrowingRun: StoryObj = {
  render: () => <Frames trace={growing.trace} />,
  play: async ({ canvas }) => {
    await userEvent.click(canvas.getByRole('button', { name: /^Next.*hitch/ }));
    await expect(await canvas.findByText('none so far')).toBeVisible();
  },
};
export const TableFromZeroToADay: StoryObj = { render: () => <Frames trace={wild.trace} /> };
export const TableOfNothing: StoryObj = { render: () => <Frames trace={empty} /> };

export const Compared: StoryObj = { render: () => <Comparison pinned={usual} current={faster} /> };
export const ComparedWithItself: StoryObj = {
  render: () => <Comparison pinned={usual} current={usual} />,
};
export const ComparedPastTheEnd: StoryObj = {
  render: () => <Comparison pinned={usual} current={wild} range={{ from: 6, to: 1e5 }} />,
};

export const Sweep: StoryObj = { render: () => <Swept input={{ duration: 2 }} /> };
export const SweepOfTheCap: StoryObj = {
  render: () => <Swept input={{ duration: 2, display: { framesInFlight: 3, gpuMs: 8 } }} />,
};
export const SweepNotBegun: StoryObj = {
  render: () => (
    <HeatMap label="Input delay" values={[]} format={String} current={-1} onOpen={() => {}} />
  ),
};
export const SweepOfADedicatedServer: StoryObj = {
  render: () => <Swept input={{ role: 'dedicated' }} />,
};
