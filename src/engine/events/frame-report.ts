import { idsOf } from '../../base/keys.ts';

/** The rule that turned the frame time into the host frame time. */
export const BOUND_NAMES = [
  'none',
  'floor',
  'ceiling',
  'timescale',
  'timescaleCeiling',
  'framerate',
] as const;
export const Bound = idsOf(BOUND_NAMES);

export const FrameFlag = {
  ranPass: 1 << 0,
  threaded: 1 << 1,
  rendered: 1 << 2,
  /** The short-frame window cut the frame time down to one tick. */
  shortened: 1 << 3,
  alternateTicks: 1 << 4,
  demoPaused: 1 << 5,
  /** A host error, the watchdog or the end of a demo abandoned the rest of the frame. */
  unwound: 1 << 6,
  unfocused: 1 << 7,
  serverPaused: 1 << 8,
  quitToDesktop: 1 << 9,
  quitToRestart: 1 << 10,
} as const;

export const BITS_PER_STATE = 4;

/** What one frame did. The host reuses one report, so a tracer copies what it keeps. Times are seconds. */
export class FrameReport {
  time = 0;
  /** When the frame's work ended; the limiter's wait follows. */
  end = 0;
  frameTime = 0;
  minFrameTime = 0;
  /** The part of the frame time that passed in calls that the limiter refused. */
  filteredTime = 0;
  hostFrameTime = 0;
  remainder = 0;
  nextTick = 0;
  interpolation = 0;
  ticks = 0;
  clientTicks = 0;
  simulatedTicks = 0;
  serverTick = 0;
  commandPackets = 0;
  serverSends = 0;
  bound = 0;
  flags = 0;
  /** Each executed state's index plus one, the last in the lowest bits. */
  states = 0;

  reset(): void {
    this.hostFrameTime = this.interpolation = 0;
    this.ticks = this.clientTicks = this.simulatedTicks = 0;
    this.commandPackets = this.serverSends = 0;
    this.bound = this.flags = this.states = 0;
  }
}
