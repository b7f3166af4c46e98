import { useMemo, type ReactNode } from 'react';
import type { TimelineContent } from '../../../timeline/options.ts';
import { TimelineFigure } from '../../../timeline/timeline-figure.tsx';
import type { TrackKind } from '../../../timeline/track.ts';
import { createPlayhead } from '../../../ui/motion/playhead.ts';
import { threadTracks } from '../../../timeline/tracks/threads.ts';
import { framesTrack } from '../../../features/loop/tracks/frames.ts';
import { interpolationTrack } from '../../../features/loop/tracks/interpolation.ts';
import { remainderTrack } from '../../../features/loop/tracks/remainder.ts';
import { ticksTrack } from '../../../features/loop/tracks/ticks.ts';
import { packetsTrack } from '../../../features/network/packets-track.ts';
import type { FigureRun, Viewing } from './define-figure.ts';

/** Only the tracks that figures draw. The lab's whole list would add to every chapter's script. */
const FIGURE_TRACKS = [
  framesTrack,
  remainderTrack,
  ticksTrack,
  interpolationTrack,
  packetsTrack,
  threadTracks,
];

interface RunTimelineProps extends Partial<TimelineContent> {
  run: Pick<FigureRun, 'trace' | 'view'>;
  viewing: Viewing;
  /** Tracks that only this chapter draws, which then weigh on its script alone. */
  moreKinds?: readonly TrackKind[];
  /** What it shows, for a reader who cannot see it. */
  label: string;
}

/** The lab's timeline over a figure's view, tied to the figure's playhead if it has one. */
export function RunTimeline({ run, viewing, moreKinds, ...content }: RunTimelineProps): ReactNode {
  const { width, time, seek } = viewing;
  const playhead = useMemo(() => createPlayhead(time), [time]);
  const kinds = useMemo(() => [...FIGURE_TRACKS, ...(moreKinds ?? [])], [moreKinds]);
  return (
    <TimelineFigure
      kinds={kinds}
      trace={run.trace}
      view={run.view}
      width={width}
      playhead={seek && playhead}
      onScrub={seek}
      {...content}
    />
  );
}
