import { Span } from '../../../src/engine/events/spans.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import type { TracedSpan } from '../../../src/trace/thread.ts';
import type { CodeStep } from '../../../src/ui/code/stepper.tsx';

const WALKED_FRAME = 4;

export function walkedSpan({ host, frames }: EngineRun, id: number): TracedSpan {
  const { time, end } = frames[WALKED_FRAME]!;
  return host.threads.main.spansBetween(time, end).find(({ span }) => span === id)!;
}

export function stepsThroughServerFrame(run: EngineRun, occupied: boolean): CodeStep[] {
  const [before, frame] = [run.frames[WALKED_FRAME - 1]!, run.frames[WALKED_FRAME]!];
  const [whole, network, think] = [Span.ServerFrame, Span.ServerNetwork, Span.Think].map((id) =>
    walkedSpan(run, id),
  ) as [TracedSpan, TracedSpan, TracedSpan];
  const { snapshots } = run.host;
  const entering = {
    simulating: String(!frame.serverPaused),
    locked: 'true',
    'server.tick': String(before.serverTick),
    snapshots: '0',
  };
  const open = { ...entering, locked: 'false' };
  const counted = { ...open, 'server.tick': String(frame.serverTick) };
  const sent = {
    ...counted,
    snapshots: String(snapshots.rowAt(frame.end) - snapshots.rowAt(frame.time)),
  };
  return [
    { time: whole.start, line: 'const simulating', variables: entering, changed: 'simulating' },
    { time: whole.start, line: 'locked = false', variables: open, changed: 'locked' },
    { time: network.end, line: 'runServerNetwork', variables: open },
    {
      time: think.start,
      line: occupied ? 'server.tick++' : 'else if',
      variables: counted,
      changed: frame.serverTick > before.serverTick ? 'server.tick' : undefined,
    },
    {
      time: think.end,
      line: occupied ? 'think(host, simulating)' : 'think(host, false)',
      variables: counted,
    },
    { time: whole.end, line: 'sendOrDeferUpdates', variables: sent, changed: 'snapshots' },
    {
      time: whole.end,
      line: 'locked = true',
      variables: { ...sent, locked: 'true' },
      changed: 'locked',
    },
  ];
}
