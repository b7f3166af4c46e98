import { useMemo, type ReactNode } from 'react';
import type { TimelineContent } from '../../../timeline/options.ts';
import { TimelineFigure } from '../../../timeline/timeline-figure.tsx';
import { createPlayhead } from '../../../ui/motion/playhead.ts';
import { TRACKS } from '../../../features/tracks.ts';
import type { FigureRun, Viewing } from './define-figure.ts';

interface RunTimelineProps extends Partial<TimelineContent> {
  run: Pick<FigureRun, 'trace' | 'view'>;
  viewing: Viewing;
  /** What it shows, for a reader who cannot see it. */
  label: string;
}

/** The lab's timeline over a figure's view, tied to the figure's playhead if it has one. */
export function RunTimeline({ run, viewing, ...content }: RunTimelineProps): ReactNode {
  const { width, time, seek } = viewing;
  const playhead = useMemo(() => createPlayhead(time), [time]);
  return (
    <TimelineFigure
      kinds={TRACKS}
      trace={run.trace}
      view={run.view}
      width={width}
      playhead={seek && playhead}
      onScrub={seek}
      {...content}
    />
  );
}
