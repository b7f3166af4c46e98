import type { ReactNode } from 'react';
import type { Place } from '../loop/landmarks.ts';
import type { SpanMatch } from '../../trace/span-search.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import { LandmarkJumps } from './landmark-jumps.tsx';
import { SpanSearch } from './span-search.tsx';
import './finder.css';

interface FinderProps {
  trace: EngineTrace;
  playhead: Playhead;
  /** Must move the playhead to `place.time`. */
  onGo: (place: Place, span?: SpanMatch) => void;
}

/** Jumps from the playhead to the next frame of some kind, or to the next span of some name. */
export function Finder({ trace, playhead, onGo }: FinderProps): ReactNode {
  return (
    <div className="finder">
      <LandmarkJumps trace={trace} playhead={playhead} onGo={onGo} />
      <SpanSearch
        trace={trace}
        playhead={playhead}
        onGo={(span) => onGo({ time: span.start, start: span.start, end: span.end }, span)}
      />
    </div>
  );
}
