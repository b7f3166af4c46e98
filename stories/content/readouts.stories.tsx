import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { summarize } from '../../src/sim/recording/summary.ts';
import { RateReadouts } from '../../content/shared/rate-readouts.tsx';

export default { title: 'Readouts', component: RateReadouts } satisfies Meta<typeof RateReadouts>;

function story(scenario: ScenarioInput): StoryObj<typeof RateReadouts> {
  return { args: { summary: summarize(runScenario(scenario).hosts[0]) } };
}

export const Steady = story({ duration: 1 });
export const Empty = story({ frameTimes: [] });
export const Extreme = story({ frameTimes: [1e-5, 1e-5, 1e-5] });
