import { Instant } from '../../engine/events/signals.ts';
import { GameEvent } from '../../game/events.ts';
import { KEY_NAMES, type KeyName } from '../../game/player-input.ts';
import type { HostTrace, PacketTable, EngineTrace } from '../../sim/recording/host-trace.ts';
import type { SampleTable } from '../../trace/process.ts';
import { displayedFrames, firstSeenTime } from '../../sim/display/displayed-frames.ts';
import { screenOf } from '../../sim/display/presents.ts';

export type LatencyPartName =
  | 'sample'
  | 'command'
  | 'packet'
  | 'server'
  | 'snapshot'
  | 'frame'
  | 'prediction'
  | 'display'
  | 'queue'
  | 'gpu'
  | 'flip';

export interface LatencyPart {
  name: LatencyPartName;
  start: number;
  end: number;
}

/** One key press on its way to the screen. Each part begins where the one before it ends. */
export interface PressPath {
  key: KeyName;
  time: number;
  commandNumber: number | null;
  /** `unrun`: the server answered without running the command, which was lost or dropped. */
  outcome: 'drawn' | 'unrun' | 'unanswered';
  /** Through the server, as far as it got. */
  parts: LatencyPart[];
  /** The path through the client's own prediction. Null without prediction. */
  predicted: LatencyPart[] | null;
}

type Stop = [name: LatencyPartName, end: number | null | undefined];

/** Each row is a press, and its number is what `followPress` takes. */
export function keyPresses(trace: EngineTrace): SampleTable {
  return trace.hosts[0].instants(GameEvent.KeyPressed);
}

/** With a display, both paths end on the screen; without, at the end of the frame. */
export function followPress(trace: EngineTrace, press: number): PressPath {
  const [client] = trace.hosts;
  const { time, value: key } = keyPresses(trace).row(press);
  const sampled = firstSample(client, GameEvent.PressSampled, time, 0);
  const path = { key: KEY_NAMES[key]!, time, commandNumber: sampled?.value ?? null };
  if (!sampled) return { ...path, outcome: 'unanswered', parts: [], predicted: null };

  const find = (host: HostTrace, name: string): number | undefined => {
    const found = firstSample(host, name, time, sampled.value);
    return found?.value === sampled.value ? found.time : undefined;
  };
  const toScreen = (name: LatencyPartName, moment: number | undefined): Stop[] =>
    moment === undefined ? [[name, null]] : stopsOfFrame(client, name, client.frames.rowAt(moment));
  const run = find(trace.server, GameEvent.PressRun);
  const answered = find(client, GameEvent.PressAnswered);
  const drawn = find(client, GameEvent.PressDrawn);
  // One frame's prediction covers all its commands, and names only the newest.
  const predicted = firstSample(client, GameEvent.PressPredicted, time, sampled.value);
  const sample: Stop = ['sample', sampled.time];
  const guessedAtOnce =
    predicted && client.frames.rowAt(predicted.time) <= client.frames.rowAt(sampled.time) + 1;
  return {
    ...path,
    outcome:
      run === undefined && answered !== undefined
        ? 'unrun'
        : drawn === undefined
          ? 'unanswered'
          : 'drawn',
    parts: chain(time, [
      sample,
      ...roundTrip(trace, sampled, run, answered),
      ...toScreen('frame', drawn),
    ]),
    predicted: guessedAtOnce
      ? chain(time, [sample, ...toScreen('prediction', predicted.time)])
      : null,
  };
}

function stopsOfFrame(client: HostTrace, name: LatencyPartName, row: number): Stop[] {
  const display = screenOf(client.process);
  const drawn: Stop = [name, client.frames.columns.end.at(row)];
  if (!display) return [drawn];
  if (display.framesInFlight === null) return [drawn, ['display', firstSeenTime(client, row)]];
  // The picture goes on its way while present blocks, so the frame's part ends where that begins.
  const [frame] = displayedFrames(client, row);
  return [
    [name, frame?.present],
    ['queue', frame?.gpu?.start],
    ['gpu', frame?.gpu?.end],
    ['flip', frame?.screen?.start],
  ];
}

/** Only packets that arrived are followed. After a loss, the wait for the backup joins the earlier part. */
function roundTrip(
  trace: EngineTrace,
  command: { time: number; value: number },
  run: number | undefined,
  answered: number | undefined,
): Stop[] {
  const [client] = trace.hosts;
  const server = trace.server;
  if (run === undefined) return [['command', null]];
  const read = firstSample(server, Instant.CommandsRead, command.time, command.value);
  const packet = read && firstArriving(client.commandPackets, command.time, read.value);
  const snapshotRead =
    answered === undefined ? undefined : firstSample(client, Instant.SnapshotRead, answered, 0);
  const snapshot = snapshotRead && firstArriving(server.snapshots, run, snapshotRead.value);
  return [
    ['command', packet?.sent],
    ['packet', packet?.arrived],
    ['server', snapshot?.sent],
    ['snapshot', snapshot?.arrived],
  ];
}

function chain(start: number, stops: Stop[]): LatencyPart[] {
  const parts: LatencyPart[] = [];
  for (const [name, end] of stops) {
    if (end === null || end === undefined) break;
    const from = parts.at(-1)?.end ?? start;
    parts.push({ name, start: from, end: Math.max(from, end) });
  }
  return parts;
}

function firstSample(
  host: HostTrace,
  name: string,
  from: number,
  minValue: number,
): { time: number; value: number } | undefined {
  const table = host.instants(name);
  for (let row = table.rowFrom(from); row < table.length; row++)
    if (table.columns.value.at(row) >= minValue) return table.row(row);
  return undefined;
}

function firstArriving(
  packets: PacketTable,
  from: number,
  leastNewest: number,
): { sent: number; arrived: number } | undefined {
  for (let row = packets.rowFrom(from); row < packets.length; row++) {
    const { time, transitSeconds, newest } = packets.row(row);
    if (newest >= leastNewest && !Number.isNaN(transitSeconds))
      return { sent: time, arrived: time + transitSeconds };
  }
  return undefined;
}

export function totalSeconds(parts: readonly LatencyPart[]): number {
  return parts.reduce((sum, { start, end }) => sum + end - start, 0);
}
