import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { DisplayEvents } from './chrome-display.ts';
import { HostEvents } from './chrome-host.ts';
import { PacketFlows } from './chrome-packets.ts';
import { inChunks, RowCursors, WHOLE_RUN, type Exporter, type TimeWindow } from './exporter.ts';

/** Chrome trace JSON, for Perfetto, Chrome's DevTools and speedscope. */
export function chromeTraceExporter(trace: EngineTrace, window: TimeWindow = WHOLE_RUN): Exporter {
  const cursors = new RowCursors(window);
  const hosts = trace.hosts.map((host, index) => new HostEvents(host, index + 1, cursors));
  const flows = trace.clients.flatMap((client) => [
    new PacketFlows(trace, client, 'commands', cursors),
    new PacketFlows(trace, client, 'snapshot', cursors),
  ]);
  const display = new DisplayEvents(trace.hosts[0], window);
  let stage: 'new' | 'open' | 'closed' = 'new';

  function* lines(more: boolean): Generator<string> {
    if (stage === 'closed') return;
    if (stage === 'new') yield opening(trace, [...hosts, display]);
    stage = more ? 'open' : 'closed';
    for (const source of [...hosts, ...flows]) yield* source.newEvents();
    yield* display.newEvents(more);
    if (more) return;
    for (const host of hosts) yield* host.closing();
    yield '\n]}\n';
  }
  return ({ more = false } = {}) => inChunks(lines(more));
}

function opening(trace: EngineTrace, sources: { names(): Iterable<string> }[]): string {
  const facts = trace.hosts.map(({ process }) => ({ ...process.facts, quit: undefined }));
  const about = JSON.stringify({ source: 'Tickscope', timing: trace.timing, hosts: facts });
  const names = sources.flatMap((source) => [...source.names()]).join('');
  return `{"displayTimeUnit":"ms","otherData":${about},"traceEvents":[${names.replace(/^,/, '')}`;
}
