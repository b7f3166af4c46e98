import { transition } from 'xstate';
import { hostStateMachine, type HostStateName } from '../../engine/host-state/machine.ts';

/** A transition that may leave any state starts at the chart's own border. */
export type TransitionSource = HostStateName | 'CHostState';
export type TransitionId = `${TransitionSource}>${HostStateName}`;

export interface ChartTransition {
  id: TransitionId;
  from: TransitionSource;
  to: HostStateName;
  /** The requests that its guards ask for. */
  requests: HostStateName[];
  trigger: 'request' | 'otherwise' | 'done' | 'hostError';
}

/** The arrows of the chart, read from the machine. Guards that share both ends share an arrow. */
export function chartTransitions(): ChartTransition[] {
  const arrows = new Map<TransitionId, ChartTransition>();
  for (const node of [hostStateMachine.root, ...Object.values(hostStateMachine.states)]) {
    for (const [event, choices] of node.transitions) {
      for (const { target, guard } of choices) {
        if (!target) continue;
        const from = node.key as TransitionSource;
        const to = target[0]!.key as HostStateName;
        const id: TransitionId = `${from}>${to}`;
        const asked = (guard as { params: HostStateName[] } | undefined)?.params ?? [];
        const requests = [...(arrows.get(id)?.requests ?? []), ...asked];
        const unguarded = choices.length > 1 ? 'otherwise' : 'done';
        const trigger = event === 'hostError' ? event : guard ? 'request' : unguarded;
        arrows.set(id, { id, from, to, requests, trigger });
      }
    }
  }
  return [...arrows.values()];
}

/** The transitions that the machine will still take to reach the pending request. */
export function routeAhead(current: HostStateName, next: HostStateName): TransitionId[] {
  const route: TransitionId[] = [];
  let snapshot = hostStateMachine.resolveState({
    value: current,
    context: { next, level: '', plaque: false },
  });
  while (snapshot.value !== next && snapshot.context.next === next && next !== 'HS_RUN') {
    const [after] = transition(hostStateMachine, snapshot, { type: 'executed' });
    if (after.value === snapshot.value) break;
    route.push(`${snapshot.value}>${after.value}`);
    snapshot = after;
  }
  return route;
}
