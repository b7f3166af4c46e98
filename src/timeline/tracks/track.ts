import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../key.ts';
import type { TrackMessages } from '../messages.ts';
import type { TimelineContent } from '../options.ts';
import type { Plot } from '../plot.ts';
import type { Shape } from '../shapes.ts';

export interface TrackSource extends Pick<TimelineContent, 'highlight' | 'depths'> {
  trace: EngineTrace;
  host: HostTrace;
  /** The same host of the run that it is compared with: the two share their vertical scales. */
  compared?: HostTrace;
}

export interface Drawing {
  /** From the top of the track's body. */
  shapes: Shape[];
  /** Says how to read the track as it is drawn at this zoom. */
  caption: string;
  key?: KeyEntry[];
}

export interface Track {
  hasData: (source: TrackSource) => boolean;
  /** Depends on neither the width nor the view, so nothing jumps while zooming. */
  height: (source: TrackSource) => number;
  draw: (source: TrackSource, plot: Plot, m: TrackMessages) => Drawing;
}

export const DIMMED_OPACITY = 0.25;

/** Each host whose values a shared scale must hold. */
export function hostsOnScale({ host, compared }: TrackSource): HostTrace[] {
  return compared ? [host, compared] : [host];
}

/** A capture gives whole frames only: the stages inside them must not pass for measurements. */
export function modelledKey({ trace }: TrackSource, m: TrackMessages): KeyEntry[] {
  return trace.timing === 'replayed'
    ? [{ text: m.modelled, sign: 'hatch', colour: 'stage-host' }]
    : [];
}
