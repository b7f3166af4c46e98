import { useEffect, type ReactNode } from 'react';
import { TRACKS } from '../../../features/tracks.ts';
import type { TimelineProps } from '../../../timeline/options.ts';
import { PlaybackControls } from '../../../timeline/playback/playback-controls.tsx';
import { usePlayback } from '../../../timeline/playback/playback.ts';
import { TimelineFigure } from '../../../timeline/timeline-figure.tsx';
import { Timeline } from '../../../timeline/timeline.tsx';
import type { Trace } from '../../../trace/trace.ts';

/** The tracks follow from the number of hosts alone, so the choice of them gives nothing away. */
const ONE_HOST = { open: ['frames', 'remainder', 'ticks', 'main'], folded: [] };
const TWO_HOSTS = { open: ['frames', 'ticks', 'packets'], folded: ['main'] };

function tracksOf({ processes }: Trace): { open: string[]; folded: string[] } {
  return processes.length > 1 ? TWO_HOSTS : ONE_HOST;
}

type Content = Pick<TimelineProps, 'trace' | 'view' | 'marks'>;

interface RecordingProps extends Content, Pick<TimelineProps, 'playhead' | 'onViewChange'> {
  isInView: boolean;
}

/** The lab's timeline, without the lab's settings and its marks for commands. */
export function Recording({ isInView, ...timeline }: RecordingProps): ReactNode {
  const { trace, playhead } = timeline;
  const { open, folded } = tracksOf(trace);
  const playback = usePlayback({ trace, playhead });
  const { setPlaying } = playback;
  useEffect(() => {
    if (!isInView) setPlaying(false);
  }, [isInView, setPlaying]);
  return (
    <>
      <PlaybackControls trace={trace} playhead={playhead} playback={playback} />
      <Timeline
        {...timeline}
        kinds={TRACKS}
        tracks={[...open, ...folded]}
        folded={folded}
        playback={playback}
      />
    </>
  );
}

/** For the pre-rendered page. As with a figure, figure.css chooses between the two widths. */
export function Still(props: Content & { label: string }): ReactNode {
  const { open, folded } = tracksOf(props.trace);
  const draw = (width: number): ReactNode => (
    <TimelineFigure {...props} kinds={TRACKS} tracks={open} width={width} />
  );
  return (
    <div className="mystery-still" data-has-folded={folded.length > 0 ? '' : undefined}>
      <div className="figure-picture figure-narrow">{draw(343)}</div>
      <div className="figure-picture figure-wide">{draw(870)}</div>
    </div>
  );
}
