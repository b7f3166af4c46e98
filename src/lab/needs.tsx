import type { ComponentType, ReactNode } from 'react';
import { EngineTrace } from '../sim/recording/host-trace.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import { scenarioOf, type LabState, type Run } from './state.ts';
import { useLabState } from './use-lab.ts';

export interface ScenarioProps {
  /** The newest one, which an edit starts from. */
  scenario: Scenario;
  /** What is on screen. It may still be the run of the scenario before. */
  run: Run;
}

/** The engine's hosts hold its frames, ticks and host states. */
export interface HostsProps {
  trace: EngineTrace;
}

/** A part of the lab, with what it needs. It gets that as props, and is absent without it. */
export type LabPart =
  | { needs: 'scenario'; Content: ComponentType<ScenarioProps> }
  | { needs: 'hosts'; Content: ComponentType<HostsProps> }
  | { needs: 'nothing'; Content: ComponentType };

export type Need = LabPart['needs'];

const engineTraceOf = ({ run: { trace } }: LabState): EngineTrace | undefined =>
  trace instanceof EngineTrace ? trace : undefined;

/** Whether the lab has what each need asks for. */
export function useHas(): Record<Need, boolean> {
  return {
    scenario: useLabState((state) => Boolean(scenarioOf(state) && state.run.scenario)),
    hosts: useLabState((state) => engineTraceOf(state) !== undefined),
    nothing: true,
  };
}

export function WithScenario({ Content }: { Content: ComponentType<ScenarioProps> }): ReactNode {
  const scenario = useLabState(scenarioOf);
  const run = useLabState((state) => state.run);
  return scenario && run.scenario && <Content scenario={scenario} run={run} />;
}

export function WithHosts({ Content }: { Content: ComponentType<HostsProps> }): ReactNode {
  const trace = useLabState(engineTraceOf);
  return trace && <Content trace={trace} />;
}

export function Part({ part }: { part: LabPart }): ReactNode {
  if (part.needs === 'scenario') return <WithScenario Content={part.Content} />;
  return part.needs === 'hosts' ? <WithHosts Content={part.Content} /> : <part.Content />;
}
