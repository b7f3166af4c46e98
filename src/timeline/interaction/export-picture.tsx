import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { clamp } from '../../base/clamp.ts';
import { formatDuration } from '../../i18n/format.ts';
import { cssColour } from '../../ui/theme/palette.ts';
import { standaloneSvg } from '../../ui/theme/standalone-svg.ts';
import { AXIS_PIXELS } from '../axis.ts';
import type { TimelineLayout } from '../layout.ts';
import { LABEL_PIXELS, textWidth } from '../shapes.ts';
import { lengthOf, type TimeRange } from '../time-range.ts';
import { TimelineSvg } from '../timeline-svg.tsx';

/** The selection as the page lays it over the canvas, with its length in the ruler. */
function selectionBand({ plot, height }: TimelineLayout, range: TimeRange): ReactNode {
  const [left, right] = [plot.clippedX(range.from), plot.clippedX(range.to)];
  if (right < 0 || left > plot.width) return null;
  const text = formatDuration(lengthOf(range));
  const half = textWidth(text) / 2 + 8;
  const middle = clamp((left + right) / 2, half, plot.width - half);
  const accent = cssColour('accent');
  return (
    <g data-part="selection" fill={accent}>
      <rect
        x={left}
        y={AXIS_PIXELS}
        width={right - left}
        height={height}
        fillOpacity={0.09}
        stroke={accent}
      />
      <rect x={middle - half} y={1} width={2 * half} height={AXIS_PIXELS - 6} rx={4} />
      <text
        x={middle}
        y={14}
        textAnchor="middle"
        fontSize={LABEL_PIXELS}
        fontWeight="600"
        fill={cssColour('paper')}
        style={{ fontFamily: 'var(--font-ui)' }}
      >
        {text}
      </text>
    </g>
  );
}

function playheadLine({ plot, height }: TimelineLayout, time: number): ReactNode {
  const x = Math.round(plot.clippedX(time));
  const line = `M${x - 5} ${AXIS_PIXELS - 7}h11l-5 7V${height}h-1V${AXIS_PIXELS}z`;
  return <path data-part="playhead" d={line} fill={cssColour('ink')} />;
}

/** The text of an SVG file. It is painted off screen first, since only the page knows the colours. */
export function layoutToSvg(
  layout: TimelineLayout,
  playheadTime: number,
  selection: TimeRange | null,
): string {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.cssText = 'position: fixed; top: 0; right: 200vw';
  const root = createRoot(holder);
  try {
    flushSync(() =>
      root.render(
        <svg width={layout.plot.width} height={layout.height} style={{ maxWidth: 'none' }}>
          <TimelineSvg layout={layout} />
          {playheadLine(layout, playheadTime)}
          {selection && selectionBand(layout, selection)}
        </svg>,
      ),
    );
    return standaloneSvg(holder.querySelector('svg')!);
  } finally {
    root.unmount();
    holder.remove();
  }
}
