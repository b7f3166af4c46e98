import { Counter, Instant } from '../../engine/events/signals.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import { counterAt } from './host-states.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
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
