import { keysOf } from '../../base/keys.ts';
import { Instant } from '../../engine/events/signals.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import type { Thread } from '../../engine/ports.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { ConsoleMessage } from '../../trace/process.ts';
import {
  counterEvent,
  instantEvent,
  nameEvent,
  spanEvent,
  TRACKS,
  type ThreadIds,
} from './chrome-events.ts';
import type { RowCursors, RowRange } from './exporter.ts';

/** The format has no units, so they go in the name. */
export const FRAME_COUNTERS = [
  { name: 'Remainder (ms)', column: 'remainder', scale: 1e3 },
  { name: 'Frame time (ms)', column: 'frameTime', scale: 1e3 },
  { name: 'Ticks in the frame', column: 'ticks', scale: 1 },
  { name: 'Interpolation', column: 'interpolation', scale: 1 },
] as const;

/** The category of what only Tickscope's own reader needs, to give a host back as it was. */
export const REPORT_CATEGORY = 'report';

/** The thread on which the server ran at `time`: the worker, if that had a job then. */
export function threadAt(host: HostTrace, time: number): Thread {
  const jobs = host.threads.worker.lanes[0];
  return jobs && jobs.columns.end.at(jobs.rowAt(time)) >= time ? 'worker' : 'main';
}

/** One host's events, other than its packets. */
export class HostEvents {
  private readonly host: HostTrace;
  private readonly cursors: RowCursors;
  private readonly places: Record<keyof typeof TRACKS, ThreadIds>;
  private lastMessage: ConsoleMessage | undefined;

  constructor(host: HostTrace, pid: number, cursors: RowCursors) {
    this.host = host;
    this.cursors = cursors;
    this.places = {
      main: { pid, tid: TRACKS.main },
      worker: { pid, tid: TRACKS.worker },
      ticks: { pid, tid: TRACKS.ticks },
    };
  }

  *names(): Generator<string> {
    const { main, worker, ticks } = this.places;
    const { role, player } = this.host;
    yield nameEvent('process', main, player > 0 ? `player ${player}` : `${role} host`);
    yield nameEvent('thread', main, 'Main thread');
    yield nameEvent('thread', worker, 'Worker thread');
    yield nameEvent('thread', ticks, 'Ticks');
  }

  *newEvents(): Generator<string> {
    yield* this.spans('main');
    yield* this.spans('worker');
    yield* this.ticks();
    const frames = this.cursors.advance(this.host.frames);
    yield* this.frameReports(frames);
    yield* this.frameCounters(frames);
    yield* this.samples();
    yield* this.stateChanges();
    yield* this.messages();
  }

  /** Outermost first, which is how a reader tells parent from child when both ends are equal. */
  private *spans(thread: Thread): Generator<string> {
    for (const lane of this.host.threads[thread].lanes) {
      const { span, start, end } = lane.columns;
      const { from, to } = this.cursors.advance(lane);
      for (let row = from; row < to; row++) {
        const { name, stage } = this.host.process.names[span.at(row)]!;
        yield spanEvent(name, stage, this.places[thread], start.at(row), end.at(row));
      }
    }
  }

  private *ticks(): Generator<string> {
    const { from, to } = this.cursors.advance(this.host.ticks);
    for (let row = from; row < to; row++) {
      const { start, end, serverTick, final } = this.host.ticks.row(row);
      yield spanEvent('Tick', 'tick', this.places.ticks, start, end, {
        serverTick,
        finalTick: final === 1,
      });
    }
  }

  private *frameCounters({ from, to }: RowRange): Generator<string> {
    const { columns } = this.host.frames;
    for (const { name, column, scale } of FRAME_COUNTERS) {
      for (let row = from; row < to; row++) {
        const value = Math.round(columns[column].at(row) * scale * 1e6) / 1e6;
        yield counterEvent(name, this.places.main, columns.time.at(row), value);
      }
    }
  }

  /** Each frame's row, without its zeros. */
  private *frameReports({ from, to }: RowRange): Generator<string> {
    const { frames } = this.host;
    const { time } = frames.columns;
    const columns = keysOf(frames.schema).filter((name) => name !== 'time');
    for (let row = from; row < to; row++) {
      const report: Record<string, number> = {};
      for (const name of columns) {
        const value = frames.columns[name].at(row);
        // Nine digits tell any two floats apart.
        if (value) report[name] = frames.schema[name] === 'f32' ? +value.toPrecision(9) : value;
      }
      yield instantEvent('FrameReport', REPORT_CATEGORY, this.places.ticks, time.at(row), report);
    }
  }

  /** Why the host stopped early, if it did. */
  *closing(): Generator<string> {
    const { frames, quit } = this.host;
    const time = frames.columns.time.at(frames.length - 1);
    if (quit && time < this.cursors.window.end)
      yield instantEvent('Quit', REPORT_CATEGORY, this.places.ticks, time, { reason: quit });
  }

  private *samples(): Generator<string> {
    const { main } = this.places;
    for (const [name, table] of this.host.process.counters) {
      for (let { from: row, to } = this.cursors.advance(table); row < to; row++) {
        const { time, value } = table.row(row);
        yield counterEvent(name, main, time, value);
      }
    }
    for (const [name, table] of this.host.process.instants) {
      if (name === Instant.CommandsRead || name === Instant.SnapshotRead) continue;
      for (let { from: row, to } = this.cursors.advance(table); row < to; row++) {
        const { time, value } = table.row(row);
        yield instantEvent(name, 'engine', main, time, { value });
      }
    }
  }

  private *stateChanges(): Generator<string> {
    const { from, to } = this.cursors.advance(this.host.hostStates);
    for (let row = from; row < to; row++) {
      const { time, current, next, cause } = this.host.hostStates.row(row);
      yield instantEvent('HostState', 'engine', this.places.main, time, {
        current: HOST_STATES[current],
        next: HOST_STATES[next],
        cause: STATE_CHANGE_CAUSES[cause],
      });
    }
  }

  private *messages(): Generator<string> {
    const { start, end } = this.cursors.window;
    const fresh = messagesAfter(this.host, this.lastMessage);
    this.lastMessage = fresh.at(-1) ?? this.lastMessage;
    for (const { time, level, text } of fresh) {
      if (time < start || time >= end) continue;
      yield instantEvent('Console', 'console', this.places.main, time, { level, text: text.en });
    }
  }
}

/** Messages have no row numbers: if `last` has been dropped, so has all that came before it. */
function messagesAfter(
  { messages }: HostTrace,
  last: ConsoleMessage | undefined,
): ConsoleMessage[] {
  return messages.slice(last ? messages.lastIndexOf(last) + 1 : 0);
}
