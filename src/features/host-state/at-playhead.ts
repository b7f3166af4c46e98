import { Counter, Instant } from '../../engine/events/signals.ts';
import {
  HOST_STATES,
  STATE_CHANGE_CAUSES,
  type HostStateName,
  type StateChangeCause,
} from '../../engine/host-state/machine.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { SampleTable } from '../../trace/process.ts';
import { afterChange, AT_REST, type ChartMarks, type StateChange } from './marks.ts';

export type Lamp = 'plaque' | 'workshop' | 'levelFailed' | 'hostError' | 'watchdog';

function changeAt({ hostStates }: HostTrace, row: number): StateChange {
  const { current, next, cause } = hostStates.row(row);
  return {
    current: HOST_STATES[current]!,
    next: HOST_STATES[next]!,
    cause: STATE_CHANGE_CAUSES[cause]!,
  };
}

export function marksAt(host: HostTrace, time: number): ChartMarks {
  const { first } = host.hostStates;
  const last = host.hostStates.rowAt(time);
  const beginsTrail = (row: number) => {
    const { cause } = changeAt(host, row);
    return (
      cause === 'hostError' ||
      (cause === 'executed' && changeAt(host, row - 1).current === 'HS_RUN')
    );
  };
  let start = Math.max(first, last);
  while (start > first && !beginsTrail(start)) start--;
  let marks = AT_REST;
  for (let row = start; row <= last; row++) marks = afterChange(marks, changeAt(host, row));
  return marks;
}

/** A fault is over in an instant, so its lamp stays lit until the next request. */
export function lampsAt(host: HostTrace, time: number): Record<Lamp, boolean> {
  const { hostStates } = host;
  let row = hostStates.rowAt(time);
  while (row >= hostStates.first && changeAt(host, row).cause !== 'request') row--;
  const since = row < hostStates.first ? -Infinity : hostStates.columns.time.at(row);
  const happened = (name: string) =>
    host.instants(name).rowAt(time) >= host.instants(name).rowFrom(since);
  return {
    plaque: counterAt(host.counters(Counter.LoadingPlaque), time) > 0,
    workshop: counterAt(host.counters(Counter.WorkshopDownload), time) > 0,
    levelFailed: happened(Instant.LevelFailed),
    hostError: happened(Instant.HostError),
    watchdog: happened(Instant.WatchdogExpired),
  };
}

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
