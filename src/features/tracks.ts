import { hostOf } from '../sim/recording/host-trace.ts';
import type { TrackKind } from '../timeline/track.ts';
import { flowTracks } from '../timeline/tracks/flows.ts';
import { instantsTrack } from '../timeline/tracks/instants.ts';
import { displayTracks } from './display/tracks.ts';
import { plainCounterTracks } from './events/counter-tracks.ts';
import { eventsTrack } from './events/track.ts';
import { hostStateTrack } from './host-state/track.ts';
import { callStackTracks } from './loop/tracks/call-stacks.ts';
import { framesTrack } from './loop/tracks/frames.ts';
import { interpolationTrack } from './loop/tracks/interpolation.ts';
import { remainderTrack } from './loop/tracks/remainder.ts';
import { ticksTrack } from './loop/tracks/ticks.ts';
import { packetsTrack } from './network/packets-track.ts';

/** A host's series and flows have tracks of their own, which say more than these plain ones. */
function unlessHost(kind: TrackKind): TrackKind {
  return (source) => (hostOf(source.process) ? [] : kind(source));
}

/** In the order of cause and effect: frames fill the remainder, and ticks come out of it. */
export const TRACKS: readonly TrackKind[] = [
  hostStateTrack,
  eventsTrack,
  framesTrack,
  displayTracks,
  remainderTrack,
  ticksTrack,
  interpolationTrack,
  packetsTrack,
  callStackTracks,
  plainCounterTracks,
  unlessHost(flowTracks),
  unlessHost(instantsTrack),
];
