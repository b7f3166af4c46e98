import type { ReactNode } from 'react';
import type { Place } from '../loop/landmarks.ts';
import type { SpanMatch } from '../../trace/span-search.ts';
import { hostsOf } from '../../sim/recording/host-trace.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import { LandmarkJumps } from './landmark-jumps.tsx';
import { SpanSearch } from './span-search.tsx';
import './finder.css';

interface FinderProps {
  trace: Trace;
  playhead: Playhead;
  /** Must move the playhead to `place.time`. */
  onGo: (place: Place, span?: SpanMatch) => void;
}

/** Jumps from the playhead to the next frame of some kind, or to the next span of some name. */
export function Finder({ trace, playhead, onGo }: FinderProps): ReactNode {
  const [host] = hostsOf(trace);
  return (
    <div className="finder">
      {host && <LandmarkJumps {...{ trace, host, playhead, onGo }} />}
      <SpanSearch
        trace={trace}
        playhead={playhead}
        onGo={(span) => onGo({ time: span.start, start: span.start, end: span.end }, span)}
      />
    </div>
  );
}
