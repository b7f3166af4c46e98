export const TRACKS = { main: 1, worker: 2, ticks: 3 } as const;
/** For other viewers. Tickscope works them out again from the frames and their presents. */
export const DISPLAY_TRACKS = { gpu: 4, screen: 5 } as const;

/** A host is a process, and each of its `TRACKS` a thread. */
export interface ThreadIds {
  pid: number;
  tid: number;
}

/**
 * An eighth of a microsecond is exact both as a double and in nanoseconds, so `ts + dur` is the
 * rounded end in every reader, and spans still nest.
 */
const STEPS_PER_MICROSECOND = 8;
export const TIME_STEP_SECONDS = 1e-6 / STEPS_PER_MICROSECOND;

function microseconds(seconds: number): number {
  return Math.round(seconds / TIME_STEP_SECONDS) / STEPS_PER_MICROSECOND;
}

/** Each event starts with the comma that separates it from the one before. */
function event(
  phase: string,
  name: string,
  { pid, tid }: ThreadIds,
  time: number,
  rest: string,
): string {
  return `,\n{"ph":"${phase}","name":${JSON.stringify(name)},"pid":${pid},"tid":${tid},"ts":${microseconds(time)},${rest}}`;
}

function details(category: string, args: object | undefined): string {
  // speedscope would show empty arguments in the span's name.
  return `"cat":"${category}"${args ? `,"args":${JSON.stringify(args)}` : ''}`;
}

export function spanEvent(
  name: string,
  category: string,
  place: ThreadIds,
  start: number,
  end: number,
  args?: object,
): string {
  const duration = microseconds(end) - microseconds(start);
  return event('X', name, place, start, `"dur":${duration},${details(category, args)}`);
}

export function instantEvent(
  name: string,
  category: string,
  place: ThreadIds,
  time: number,
  args: object,
): string {
  return event('i', name, place, time, `"s":"t",${details(category, args)}`);
}

export function counterEvent(name: string, place: ThreadIds, time: number, value: number): string {
  return event('C', name, place, time, `"cat":"counter","args":{"value":${value}}`);
}

export function nameEvent(what: 'process' | 'thread', place: ThreadIds, name: string): string {
  return event('M', `${what}_name`, place, 0, details('__metadata', { name }));
}

export interface FlowEnd {
  place: ThreadIds;
  time: number;
}

export const PACKET_CATEGORY = 'net';

/** Perfetto ties each end to the enclosing span; DevTools, to an event of its time and category. */
export function flowEvents(name: string, id: number, from: FlowEnd, to: FlowEnd): string {
  const shared = `"cat":"${PACKET_CATEGORY}","id":${id}`;
  return (
    event('s', name, from.place, from.time, shared) +
    event('f', name, to.place, to.time, `${shared},"bp":"e"`)
  );
}
