import type { HostStateName, StateChangeCause } from '../../engine/host-state/machine.ts';
import type { TransitionId } from './transitions.ts';

/** Where the machine stood after something happened to it. */
export interface StateChange {
  current: HostStateName;
  next: HostStateName;
  cause: StateChangeCause;
}

/** What is lit in the chart. */
export interface ChartMarks {
  current: HostStateName;
  /** The pending request; `HS_RUN` is none. */
  next: HostStateName;
  /** The transitions since the machine last left `HS_RUN`, oldest first. */
  trail: TransitionId[];
}

export const AT_REST: ChartMarks = { current: 'HS_RUN', next: 'HS_RUN', trail: [] };

export function afterChange(marks: ChartMarks, { current, next, cause }: StateChange): ChartMarks {
  if (cause === 'hostError') return { current, next, trail: [`CHostState>${current}`] };
  if (cause !== 'executed' || current === marks.current) return { ...marks, current, next };
  const earlier = marks.current === 'HS_RUN' ? [] : marks.trail;
  return { current, next, trail: [...earlier, `${marks.current}>${current}`] };
}

/** A request that has been reached is no longer pending. */
export function pendingRequest({ current, next }: ChartMarks): HostStateName | undefined {
  return next === 'HS_RUN' || next === current ? undefined : next;
}
