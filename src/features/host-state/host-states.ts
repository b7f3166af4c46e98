import {
  HOST_STATES,
  STATE_CHANGE_CAUSES,
  type HostStateName,
  type StateChangeCause,
} from '../../engine/host-state/machine.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { SampleTable } from '../../trace/process.ts';

export interface StateTransition {
  time: number;
  from: HostStateName;
  to: HostStateName;
  cause: StateChangeCause;
}

export interface HostStateAtTime {
  current: HostStateName;
  /** The request that has not been carried out yet. */
  pending: HostStateName | null;
  lastTransition: StateTransition | null;
}

export function hostStateAt(host: HostTrace, time: number): HostStateAtTime {
  const table = host.hostStates;
  const row = Math.max(table.first, table.rowAt(time));
  const current = HOST_STATES[table.columns.current.at(row)] ?? 'HS_RUN';
  const next = HOST_STATES[table.columns.next.at(row)] ?? 'HS_RUN';
  const pending = next === 'HS_RUN' || next === current ? null : next;
  return { current, pending, lastTransition: transitionUpTo(host, row) };
}

function transitionUpTo({ hostStates }: HostTrace, lastRow: number): StateTransition | null {
  const { time, current, cause } = hostStates.columns;
  for (let row = lastRow; row > hostStates.first; row--) {
    const why = STATE_CHANGE_CAUSES[cause.at(row)]!;
    if (why === 'request') continue;
    return {
      time: time.at(row),
      from: HOST_STATES[current.at(row - 1)]!,
      to: HOST_STATES[current.at(row)]!,
      cause: why,
    };
  }
  return null;
}

/** A counter's value at `time`; `initial` before its first sample. */
export function counterAt(counter: SampleTable, time: number, initial = 0): number {
  const row = counter.rowAt(time);
  return row < counter.first ? initial : counter.columns.value.at(row);
}
