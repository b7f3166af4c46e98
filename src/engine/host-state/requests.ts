import { transition } from 'xstate';
import { Counter } from '../events/signals.ts';
import type { Host } from '../host.ts';
import {
  hostStateMachine,
  type HostStateEvent,
  type HostStateName,
  type StateChangeCause,
} from './machine.ts';

/** Steps the machine with XState's pure `transition`, which keeps the host's state plain data. */
export function send(host: Host, event: HostStateEvent): void {
  const { current, ...context } = host.state;
  const before = hostStateMachine.resolveState({ value: current, context });
  if (before.status === 'done') return;
  const [after] = transition(hostStateMachine, before, event);
  host.state = { current: after.value, ...after.context };
  if (after.context.plaque && !context.plaque) host.counter(Counter.LoadingPlaque, 1);
  if (event.type !== 'executed' || after.value !== current) traceHostState(host, event.type);
}

/** Commands only set the next state, so the last request of a frame wins. */
export function request(host: Host, next: HostStateName, level = ''): void {
  send(host, { type: 'request', next, level });
}

export function hidePlaque(host: Host): void {
  host.state.plaque = false;
  host.counter(Counter.LoadingPlaque, 0);
}

export function traceHostState(host: Host, cause: StateChangeCause): void {
  host.tracer.hostState(host.clock.stamp(), host.state.current, host.state.next, cause);
}
