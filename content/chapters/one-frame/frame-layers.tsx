import './frame-layers.css';
import type { ReactNode } from 'react';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import { useMessages, useSiteHref } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { layersOf, type Layer, type LayerId } from './layers.ts';
import { messages } from './messages.ts';

export interface LayerChapter {
  number: number;
  slug: string;
  title: string;
}

interface FrameLayersProps {
  host: HostTrace;
  frame: Frame | undefined;
  /** The time that a whole bar stands for, from the frame's start. */
  barSeconds: number;
  /** Where the book explains each layer. */
  chapters: Partial<Record<LayerId, LayerChapter>>;
  width: number;
}

const GAP_PIXELS = 4;
const WIDE_FROM_PIXELS = 820;
/** A narrow row has two lines; a wide one has room for everything side by side. */
const NARROW = { row: 38, indent: 6, nameY: 31, barY: 24 };
const WIDE = { row: 30, indent: 12, nameY: 19.5, barY: 11 };

/** The top and bottom of each box: a parent closes below its last child. */
function boxesOf(layers: Layer[], rowPixels: number): { top: number; bottom: number }[] {
  let edge = 1;
  const rows = layers.map(({ depth }, index) => {
    const top = edge;
    const closing = Math.max(0, depth - (layers[index + 1]?.depth ?? 0) + 1);
    edge += rowPixels + closing * GAP_PIXELS;
    return { top, depth };
  });
  return rows.map(({ top, depth }, index) => {
    const after = rows.findIndex((row, other) => other > index && row.depth <= depth);
    const last = rows.at(after < 0 ? -1 : after - 1)!;
    return { top, bottom: last.top + rowPixels + (last.depth - depth) * GAP_PIXELS };
  });
}

/** One frame as boxes within boxes, each with a bar for when it ran and a link to its chapter. */
export function FrameLayers(props: FrameLayersProps): ReactNode {
  const { host, frame, barSeconds, chapters, width } = props;
  const m = useMessages(messages).frameLayers;
  const href = useSiteHref();
  const isWide = width >= WIDE_FROM_PIXELS;
  const { row, indent, nameY, barY } = isWide ? WIDE : NARROW;
  const layers = layersOf(host, frame);
  const boxes = boxesOf(layers, row);
  const height = boxes[0]!.bottom + 1;
  const right = width - 28;
  const [barLeft, barRight] = isWide ? [395, right - 190] : [Math.max(210, width / 2), right];
  const xOf = (time: number): number =>
    barLeft + Math.min(1, (time - (frame?.time ?? 0)) / barSeconds) * (barRight - barLeft);
  const textY = isWide ? 19.5 : 17;
  return (
    <svg
      className="frame-layers"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a picture that holds links
      role="group"
      aria-label={m.description}
    >
      {layers.map(({ id, depth, name, stage, calls }, index) => {
        const { top, bottom } = boxes[index]!;
        const left = 1 + depth * indent;
        const colour = cssColour(`stage-${stage}`);
        const chapter = chapters[id];
        return (
          <g
            key={id}
            data-part={`${id} ${stage}`}
            data-skipped={calls.length === 0 ? '' : undefined}
            transform={`translate(0 ${top})`}
          >
            {[cssColour('paper'), colour].map((fill) => (
              <rect
                key={fill}
                className={fill === colour ? 'frame-layers-box' : undefined}
                x={left}
                width={width - 1 - depth * GAP_PIXELS - left}
                height={bottom - top}
                rx={6}
                fill={fill}
                stroke={fill === colour ? colour : undefined}
              />
            ))}
            <text x={left + 8} y={textY}>
              {m.jobs[id]}
            </text>
            <text className="frame-layers-name" x={isWide ? 220 : left + 8} y={nameY}>
              {name ?? m.ticks(calls.length)}
            </text>
            <path d={`M${barLeft} ${barY + 4}H${barRight}`} stroke={cssColour('rule')} />
            {calls.map(({ start, end }) => (
              <rect
                key={start}
                x={xOf(start).toFixed(1)}
                y={barY}
                width={Math.max(1.5, xOf(end) - xOf(start) - 1).toFixed(1)}
                height={8}
                rx={1.5}
                fill={colour}
              />
            ))}
            {chapter && (
              <a href={href(`book/${chapter.slug}/`)} target="_top">
                <title>{`${m.chapter(chapter.number)} ${chapter.title}`}</title>
                <rect x={right - 56} y={2} width={60} height={26} fill="transparent" />
                <text x={right} y={textY} textAnchor="end">
                  {isWide ? `${chapter.number}. ${chapter.title}` : m.chapter(chapter.number)}
                </text>
              </a>
            )}
          </g>
        );
      })}
    </svg>
  );
}
