import { BITS_PER_STATE, Bound, BOUND_NAMES, FrameFlag } from '../../engine/events/frame-report.ts';
import { keysOf } from '../../base/keys.ts';
import { HOST_STATES, type HostStateName } from '../../engine/host-state/machine.ts';
import type { FrameTable, HostTrace } from './host-trace.ts';

type Numbers = Omit<ReturnType<FrameTable['row']>, 'states' | 'flags' | 'bound'>;
type Flags = Record<keyof typeof FrameFlag, boolean>;

/** One row of the frames table, decoded. Times are seconds. */
export interface Frame extends Numbers, Flags {
  index: number;
  states: HostStateName[];
  bound: (typeof BOUND_NAMES)[number];
  /** What the frame before left over. */
  remainderBefore: number;
  lostTime: number;
}

const FLAG_NAMES = keysOf(FrameFlag);

export function readFrame(host: HostTrace, index: number): Frame {
  const { flags, states, bound, ...numbers } = host.frames.row(index);
  const frame = numbers as Frame;
  frame.index = index;
  frame.states = decodeStates(states);
  frame.bound = BOUND_NAMES[bound]!;
  frame.remainderBefore =
    index > host.frames.first ? host.frames.columns.remainder.at(index - 1) : 0;
  frame.lostTime = lostTimeOf(host, index);
  for (const name of FLAG_NAMES) frame[name] = (flags & FrameFlag[name]) !== 0;
  return frame;
}

/** The frame that began last at or before `time`, or null before the first. */
export function frameAt(host: HostTrace, time: number): Frame | null {
  const index = host.frames.rowAt(time);
  return index < host.frames.first ? null : readFrame(host, index);
}

/** A frame that never reached the run pass, as in a load, does not count as one without a tick. */
export function isWithoutTick(ticks: number, flags: number): boolean {
  return ticks === 0 && (flags & FrameFlag.ranPass) !== 0;
}

/** Whether a frame's `bound` and `flags` say that the clamp or the short-frame window cut it. */
export function losesTime(bound: number, flags: number): boolean {
  if (bound === Bound.framerate) return false;
  return (
    (flags & FrameFlag.shortened) !== 0 ||
    bound === Bound.ceiling ||
    bound === Bound.timescaleCeiling
  );
}

/** Whether the floor or a variable set the frame's worth, and that worth was added to the remainder. */
export function changesPace(bound: number, flags: number): boolean {
  return bound !== Bound.none && bound !== Bound.ceiling && (flags & FrameFlag.demoPaused) === 0;
}

/** Wall-clock seconds of this frame that the clamp or the short-frame window threw away. */
export function lostTimeOf(host: HostTrace, index: number): number {
  const { flags, bound, frameTime } = host.frames.columns;
  if (!losesTime(bound.at(index), flags.at(index))) return 0;
  if (flags.at(index) & FrameFlag.shortened) return frameTime.at(index) - host.tickInterval;
  return Math.max(0, frameTime.at(index) - Math.fround(host.maxFrameSeconds));
}

function decodeStates(packed: number): HostStateName[] {
  const states: HostStateName[] = [];
  for (let rest = packed; rest > 0; rest >>>= BITS_PER_STATE) {
    states.unshift(HOST_STATES[(rest & ((1 << BITS_PER_STATE) - 1)) - 1]!);
  }
  return states;
}
