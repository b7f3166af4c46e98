import { HostTrace } from '../sim/recording/host-trace.ts';
import type { TableUpdate } from './table.ts';
import { Trace } from './trace.ts';

interface HostUpdate extends Pick<HostTrace, 'role' | 'tickInterval' | 'messages' | 'quit'> {
  laneCounts: { main: number; worker: number };
  tables: TableUpdate[];
}

/** What a worker has recorded since its last update, as data that `postMessage` can carry. */
export interface TraceUpdate extends Pick<
  Trace,
  'timing' | 'plannedEndTime' | 'endTime' | 'complete'
> {
  hosts: HostUpdate[];
}

/** The source keeps only what it needs to go on recording. */
export function takeUpdate(trace: Trace): TraceUpdate {
  const { timing, plannedEndTime, endTime, complete } = trace;
  const hosts = trace.hosts.map((host) => ({
    role: host.role,
    tickInterval: host.tickInterval,
    quit: host.quit,
    messages: host.messages.splice(0),
    laneCounts: { main: host.lanes.main.length, worker: host.lanes.worker.length },
    tables: host.tables().map((table) => table.takeUpdate()),
  }));
  return { timing, plannedEndTime, endTime, complete, hosts };
}

export function buffersOf(update: TraceUpdate): ArrayBuffer[] {
  return update.hosts.flatMap((host) => host.tables.flatMap((table) => table.buffers));
}

/** Extends `trace` in place; the first update of a run, given null, makes the trace. */
export function applyUpdate(trace: Trace | null, update: TraceUpdate): Trace {
  const hosts = update.hosts.map((host, index) => {
    const target = trace?.hosts[index] ?? new HostTrace(host.role, host.tickInterval);
    for (const thread of ['main', 'worker'] as const) {
      if (host.laneCounts[thread] > 0) target.lane(thread, host.laneCounts[thread] - 1);
    }
    target.tables().forEach((table, position) => table.applyUpdate(host.tables[position]!));
    target.messages = target.messages.concat(host.messages);
    target.quit = host.quit;
    return target;
  });
  const result =
    trace ?? new Trace([hosts[0]!, ...hosts.slice(1)], update.timing, update.plannedEndTime);
  result.extendTo(update.endTime, update.complete);
  return result;
}
