import { useMemo, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../base/clamp.ts';
import { useElementWidth } from '../ui/controls/use-element-width.ts';
import { useLocale } from '../ui/locale/locale.tsx';
import { usePlayheadTime, type Playhead } from '../ui/motion/playhead.ts';
import { cssColour } from '../ui/theme/palette.ts';
import { AXIS_PIXELS } from './axis.ts';
import { layoutTimeline, type TimelineLayout } from './layout.ts';
import type { TimelineContent } from './options.ts';
import { TimelineSvg } from './timeline-svg.tsx';

export interface TimelineFigureProps extends TimelineContent {
  /** What the picture shows, for readers who cannot see it. */
  label: string;
  /** In pixels; by default, the width of its container. */
  width?: number;
  playhead?: Playhead;
  /** Called as the reader presses or drags on the picture. Give keyboard users a slider too. */
  onScrub?: (time: number) => void;
}

const UNMEASURED_WIDTH = 720;

/** The timeline as plain SVG, which can be rendered on a server and printed. */
export function TimelineFigure(props: TimelineFigureProps): ReactNode {
  const { label, playhead, onScrub, view } = props;
  const [ref, measuredWidth] = useElementWidth(UNMEASURED_WIDTH);
  const width = props.width ?? measuredWidth;
  const locale = useLocale();
  // Only the playhead moves in playback. Callers write the small options inline, so those are
  // compared by value.
  const { trace, kinds, pinned } = props;
  const options = JSON.stringify([view, props.tracks, props.marks, props.depths, trace.endTime]);
  const layout = useMemo(
    () => layoutTimeline(props, { width, locale }),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `options` stands for the rest of `props`
    [trace, kinds, pinned, options, width, locale],
  );

  function scrub(event: PointerEvent<SVGSVGElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const share = clamp((event.clientX - box.left) / box.width, 0, 1);
    onScrub?.(layout.plot.timeAt(share * width));
  }

  return (
    <div ref={ref}>
      <svg
        role="img"
        aria-label={label}
        width={props.width ?? '100%'}
        height={layout.height}
        viewBox={`0 0 ${width} ${layout.height}`}
        data-from={view.from}
        data-to={view.to}
        style={{
          display: 'block',
          maxWidth: '100%',
          ...(onScrub && { cursor: 'ew-resize', touchAction: 'pan-y', userSelect: 'none' }),
        }}
        onPointerDown={(event) => {
          if (!onScrub || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          scrub(event);
        }}
        onPointerMove={(event) => {
          if (event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
        }}
      >
        <TimelineSvg layout={layout} />
        {playhead && <PlayheadMark playhead={playhead} layout={layout} />}
      </svg>
    </div>
  );
}

function PlayheadMark(props: { playhead: Playhead; layout: TimelineLayout }): ReactNode {
  const { plot, height } = props.layout;
  const x = plot.clippedX(usePlayheadTime(props.playhead));
  const neck = AXIS_PIXELS - 1;
  return (
    <path
      data-part="playhead"
      transform={`translate(${x.toFixed(1)})`}
      d={`M-5.5 ${neck - 7}h11L.75 ${neck}V${height}h-1.5V${neck}z`}
      fill={cssColour('ink')}
    />
  );
}
