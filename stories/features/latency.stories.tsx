import type { Meta, StoryObj } from '@storybook/react-vite';
import { followPress } from '../../src/features/latency/follow-press.ts';
import type { Display, ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { DisplayView } from '../../src/features/latency/display-view.tsx';
import { LatencyView } from '../../src/features/latency/latency-view.tsx';

export default { title: 'Latency' } satisfies Meta;

const SIXTY_HZ: Display = { refreshHz: 60, gpuMs: 2, vsync: false };

function press(cvars: ScenarioInput['cvars'], display?: Display): StoryObj {
  const inputs = [{ time: 1.003, fire: true }];
  const trace = runScenario({
    role: 'client',
    remoteServer: {},
    duration: 2,
    inputs,
    cvars,
    display,
  });
  return { render: () => <LatencyView path={followPress(trace, 0)} /> };
}

function screen(scenario: ScenarioInput, changes: Partial<Display>): StoryObj {
  const [host] = runScenario({
    duration: 2,
    ...scenario,
    display: { ...SIXTY_HZ, ...changes },
  }).hosts;
  const view = { from: 1, to: 1 + 4 / 60 };
  return {
    render: () => <DisplayView host={host} view={view} />,
  };
}

export const OverALink = press({ net_fakelag: 25 });
export const ToTheScreen = press({ net_fakelag: 25 }, { ...SIXTY_HZ, vsync: true });
export const ThroughAFullQueue = press({}, { ...SIXTY_HZ, vsync: true, framesInFlight: 2 });
export const NeverAnswered = press({ net_fakeloss: 100 });
export const Tearing = screen({}, {});
export const WithVsync = screen({}, { vsync: true });
export const ASlowGpu = screen({}, { gpuMs: 12, vsync: true });
export const VariableRefresh = screen(
  { cvars: { fps_max: 50 } },
  { framesInFlight: 2, vrr: true, gpuMs: 8 },
);
export const NothingDrawn = screen({ role: 'dedicated' }, {});
