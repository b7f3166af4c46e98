import type { HostStateName } from '../../engine/host-state/machine.ts';
import { readFrame } from './frames.ts';
import type { HostTrace } from './host-trace.ts';

/** A frame as the command line prints it. A frame that quits runs no pass, so its numbers are null. */
export interface FrameRow {
  frame: number;
  time: number;
  frameTime: number;
  states: HostStateName[];
  hostFrameTime: number | null;
  ticks: number | null;
  remainder: number | null;
  nextTick: number | null;
  interpolation: number | null;
  threaded: boolean | null;
  clientTicks: number | null;
  serverTick: number | null;
  simulatedTicks: number | null;
  commandPackets: number | null;
  serverSends: number | null;
  rendered: boolean | null;
  quit: 'desktop' | 'restart' | null;
  /** Only with a display: when the render stage ended. Null for a frame that drew nothing. */
  presentTime?: number | null;
  /** Only with a display: when the frame reached the screen. Null if it never did. */
  shownTime?: number | null;
}

export function frameRow(host: HostTrace, index: number): FrameRow {
  const frame = readFrame(host, index);
  const quit = frame.quitToDesktop ? 'desktop' : frame.quitToRestart ? 'restart' : null;
  const pass = quit ? null : frame;
  return {
    frame: index,
    time: frame.time,
    frameTime: frame.frameTime,
    states: frame.states,
    hostFrameTime: pass && pass.hostFrameTime,
    ticks: pass && pass.ticks,
    remainder: pass && pass.remainder,
    nextTick: pass && pass.nextTick,
    interpolation: pass && pass.interpolation,
    threaded: pass && pass.threaded,
    clientTicks: pass && pass.clientTicks,
    serverTick: pass && pass.serverTick,
    simulatedTicks: pass && pass.simulatedTicks,
    commandPackets: pass && pass.commandPackets,
    serverSends: pass && pass.serverSends,
    rendered: pass && pass.rendered,
    quit,
  };
}
