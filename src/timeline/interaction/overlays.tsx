import { memo, useMemo, type ReactNode } from 'react';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime, type Playhead } from '../../ui/motion/playhead.ts';
import { FRAMES, type Trace } from '../../trace/trace.ts';
import { HEADING_PIXELS, type TimelineLayout, type TrackLayout } from '../layout.ts';
import type { Palette } from '../../ui/theme/palette.ts';
import { AXIS_PIXELS } from '../axis.ts';
import { useCanvas } from './use-canvas.ts';
import type { Plot } from '../plot.ts';
import { lengthOf, type TimeRange } from '../time-range.ts';
import { messages } from '../messages.ts';

/** The only part of the timeline that renders when the playhead moves. */
export function PlayheadLine({ playhead, plot }: { playhead: Playhead; plot: Plot }): ReactNode {
  const x = plot.x(usePlayheadTime(playhead));
  if (x < -0.5 || x > plot.width + 0.5) return null;
  return <div className="timeline-playhead" style={{ translate: `${Math.round(x)}px` }} />;
}

interface RulerProps {
  layout: TimelineLayout;
  playhead: Playhead;
  palette: Palette | undefined;
}

/** A copy of the axis, which stays at the top once the tracks have scrolled. */
export function Ruler({ layout: { plot, backdrop }, playhead, palette }: RulerProps): ReactNode {
  const picture = useMemo(
    () => ({ width: plot.width, height: AXIS_PIXELS, layers: [{ shapes: backdrop }] }),
    [plot, backdrop],
  );
  return (
    <div className="timeline-ruler">
      <canvas ref={useCanvas(picture, palette)} />
      <PlayheadLine playhead={playhead} plot={plot} />
    </div>
  );
}

interface TrackHeadingProps extends Pick<TrackLayout, 'top' | 'title' | 'caption' | 'collapsed'> {
  trackKey: string;
  onCollapse: (trackKey: string, collapsed: boolean) => void;
}

export const TrackHeading = memo(function TrackHeading(props: TrackHeadingProps): ReactNode {
  const { top, title, caption, collapsed, trackKey, onCollapse } = props;
  return (
    <div className="timeline-heading" style={{ top: top - HEADING_PIXELS }}>
      <button
        type="button"
        aria-expanded={!collapsed}
        onClick={() => onCollapse(trackKey, !collapsed)}
      >
        <Icon name="next" />
        {title}
      </button>
      <span>{caption}</span>
    </div>
  );
});

interface MeasureProps {
  range: TimeRange;
  /** Of the part of the tracks that is in sight. */
  top: number;
  plot: Plot;
  trace: Trace;
  onFit: () => void;
  onClear: () => void;
}

const FRAMES_WITH_TICKS = { ...FRAMES, schema: { ...FRAMES.schema, ticks: 'u16' } } as const;

/** The selected stretch of time, with its length and the frames that begin in it, as Statistics counts them. */
export function Measure({ range, top, plot, trace, onFit, onClear }: MeasureProps): ReactNode {
  const m = useMessages(messages);
  const frames = trace.processes[0]?.part(FRAMES_WITH_TICKS);
  const [first, end] = frames ? [frames.rowFrom(range.from), frames.rowFrom(range.to)] : [0, 0];
  const ticks = useMemo(() => frames?.columns.ticks.sum(first, end) ?? 0, [frames, first, end]);
  const left = Math.max(0, plot.x(range.from));
  const right = Math.min(plot.width, plot.x(range.to));
  if (right < left) return null;
  return (
    <>
      <div className="timeline-selection" style={{ left, width: right - left }} />
      {/* The spacers centre the label on the range, and shrink to keep it inside the picture. */}
      <div className="timeline-measure" style={{ top }}>
        <i style={{ flexGrow: (left + right) / 2 }} />
        <p>
          <b>{formatDuration(lengthOf(range))}</b>{' '}
          {frames && m.measured(formatNumber(end - first), formatNumber(ticks))}
          <IconButton icon="fit" label={m.fitSelection} onClick={onFit} />
          <IconButton icon="close" label={m.clearSelection} onClick={onClear} />
        </p>
        <i style={{ flexGrow: plot.width - (left + right) / 2 }} />
      </div>
    </>
  );
}
