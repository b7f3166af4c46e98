import type { ReactNode } from 'react';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { cssColour } from '../../ui/theme/palette.ts';
import type { TimelineHit, TimelineLayout } from '../layout.ts';
import { clamp } from '../../base/clamp.ts';
import type { Band } from '../shapes.ts';
import { messages } from '../messages.ts';

const WIDTH_PIXELS = 272;
/** About the tallest that a tooltip gets. With less room above its track, it goes below. */
const ROOM_PIXELS = 150;
const GAP_PIXELS = 8;

interface TooltipProps {
  hit: TimelineHit;
  layout: TimelineLayout;
  /** The part of the tracks that is in sight. */
  visible: Band;
  /** It stays open, so its link can be reached. */
  kept?: boolean;
  /** Another card has this one's place. */
  outlineOnly?: boolean;
}

/** An outline around something in the picture, and a card that explains it. */
export function Tooltip({
  hit,
  layout,
  visible,
  kept = false,
  outlineOnly,
}: TooltipProps): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  const { title, code, stage, value, text, note, page } = hit.explanation;
  const { plot } = layout;
  if (plot.x(hit.to) < 0 || plot.x(hit.from) > plot.width) return null;
  const left = Math.max(0, plot.x(hit.from));
  const right = Math.min(plot.width, plot.x(hit.to));
  const width = Math.min(WIDTH_PIXELS, plot.width);
  const cardLeft = Math.max(0, Math.min(plot.width - width, (left + right - width) / 2));
  // Clear of the whole track if there is room, so that a span's callers and callees stay in sight.
  const { track } = hit;
  const belowTrack = track.top + track.height;
  const lowest = visible.top + visible.height - ROOM_PIXELS;
  const place =
    track.top - visible.top >= ROOM_PIXELS
      ? { bottom: layout.height - track.top + GAP_PIXELS }
      : hit.band.top > lowest && hit.band.top - visible.top >= ROOM_PIXELS
        ? { bottom: layout.height - hit.band.top + GAP_PIXELS }
        : { top: clamp(lowest, hit.band.top + hit.band.height, belowTrack) + GAP_PIXELS };
  const isSpan = hit.span !== undefined;

  return (
    <>
      <div
        className={isSpan ? 'timeline-outline' : 'timeline-wash'}
        style={{ left, width: Math.max(2, right - left), ...hit.band }}
      />
      <div
        className="timeline-tip"
        data-kept={kept}
        hidden={outlineOnly}
        style={{ left: cardLeft, width, ...place }}
      >
        <p className="timeline-tip-head">
          {stage && <i style={{ background: cssColour(`stage-${stage}`) }} />}
          <b className={code ? 'timeline-tip-code' : undefined}>{title}</b> <span>{value}</span>
        </p>
        {text && <p>{text}</p>}
        {note && <p className="timeline-tip-note">{note}</p>}
        {kept && page && <a href={href(page)}>{m.readMore}</a>}
        {!kept && isSpan && <p className="timeline-tip-note">{m.clickToKeep}</p>}
      </div>
    </>
  );
}
