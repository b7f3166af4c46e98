import { lostTimeOf } from '../../sim/recording/frames.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { messages } from './messages.ts';

export interface FrameColumn {
  id: keyof (typeof messages)['en']['columns'];
  /** In the unit of its heading. */
  value: (host: HostTrace, frame: number) => number;
  digits: number;
  /** The frames are stored in this column's order, so it needs no sorting. */
  inOrder?: boolean;
}

function stored(name: keyof HostTrace['frames']['columns'], scale = 1): FrameColumn['value'] {
  return (host, frame) => host.frames.columns[name].at(frame) * scale;
}

function workMs({ frames: { columns } }: HostTrace, frame: number): number {
  return (columns.end.at(frame) - columns.time.at(frame)) * 1e3;
}

export const COLUMNS: readonly [FrameColumn, ...FrameColumn[]] = [
  { id: 'frame', value: (_, frame) => frame, digits: 0, inOrder: true },
  { id: 'time', value: stored('time'), digits: 4, inOrder: true },
  { id: 'frameTime', value: stored('frameTime', 1e3), digits: 2 },
  { id: 'ticks', value: stored('ticks'), digits: 0 },
  { id: 'work', value: workMs, digits: 2 },
  { id: 'remainder', value: stored('remainder', 1e3), digits: 2 },
  { id: 'interpolation', value: stored('interpolation'), digits: 2 },
  { id: 'lostTime', value: (host, frame) => lostTimeOf(host, frame) * 1e3, digits: 1 },
  { id: 'serverTick', value: stored('serverTick'), digits: 0 },
];
