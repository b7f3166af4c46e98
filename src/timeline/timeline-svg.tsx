import { memo, useId, type ReactNode } from 'react';
import { cssColour, type ColourToken } from '../ui/theme/palette.ts';
import { HEADING_BASELINE } from './key.ts';
import type { TimelineLayout } from './layout.ts';
import {
  CORNER_PIXELS,
  DASHES,
  HALO_PIXELS,
  HATCH_OPACITY,
  HATCH_PIXELS,
  LABEL_PIXELS,
  ROUNDED_FROM_PIXELS,
  type Shape,
} from './shapes.ts';

const TITLE_PIXELS = 12;

/** The SVG painter: the contents of an `<svg>` as large as the layout. */
export const TimelineSvg = memo(function TimelineSvg({
  layout,
}: {
  layout: TimelineLayout;
}): ReactNode {
  const hatchId = `hatch${useId().replace(/\W/g, '')}`;
  const paint = (shape: Shape, index: number): ReactNode => paintShape(shape, index, hatchId);
  return (
    <g fontSize={LABEL_PIXELS} strokeLinejoin="round" style={{ fontFamily: 'var(--font-ui)' }}>
      <pattern
        id={hatchId}
        width={HATCH_PIXELS}
        height={HATCH_PIXELS}
        patternUnits="userSpaceOnUse"
        patternTransform="skewX(-45)"
      >
        <rect width="2" height={HATCH_PIXELS} fill={cssColour('paper')} opacity={HATCH_OPACITY} />
      </pattern>
      <g>{layout.backdrop.map(paint)}</g>
      {layout.tracks.map((track) => (
        <g key={track.key} data-part={track.id} transform={`translate(0 ${track.top})`}>
          <text y={HEADING_BASELINE} fill={cssColour('ink-soft')} {...HALO}>
            <tspan fontSize={TITLE_PIXELS} fontWeight="600" fill={cssColour('ink')}>
              {track.title}
            </tspan>
            {track.caption && <tspan dx="8">{track.caption}</tspan>}
          </text>
          <g>{track.shapes.map(paint)}</g>
        </g>
      ))}
    </g>
  );
});

const HALO = { stroke: cssColour('paper'), strokeWidth: HALO_PIXELS, paintOrder: 'stroke' };

function colour(token: ColourToken | undefined): string {
  return token ? cssColour(token) : 'none';
}

/** A tenth of a pixel is fine enough, and keeps a pre-rendered page small. */
function short(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}

function paintShape(shape: Shape, key: number, hatchId: string): ReactNode {
  const common = { 'data-part': shape.part, fill: colour(shape.fill), fillOpacity: shape.opacity };
  if (shape.kind === 'label') {
    return (
      <text
        key={key}
        {...common}
        {...(shape.halo && HALO)}
        x={short(shape.x)}
        y={short(shape.y)}
        textAnchor={shape.anchor}
        fontWeight={shape.bold ? 600 : undefined}
        style={shape.mono ? { fontFamily: 'var(--font-mono)' } : undefined}
      >
        {shape.text}
      </text>
    );
  }
  const d = outlineOf(shape);
  if (!d) return null;
  if (shape.kind === 'boxes') {
    if (!shape.hatched) return <path key={key} {...common} d={d} />;
    return (
      <g key={key}>
        <path {...common} d={d} />
        <path d={d} fill={`url(#${hatchId})`} />
      </g>
    );
  }
  return (
    <path
      key={key}
      {...common}
      d={d}
      stroke={shape.stroke && colour(shape.stroke)}
      strokeWidth={shape.kind === 'dots' ? 1.5 : shape.width}
      strokeDasharray={shape.kind === 'lines' && shape.dashed ? DASHES.join(' ') : undefined}
    />
  );
}

function outlineOf(shape: Exclude<Shape, { kind: 'label' }>): string {
  let d = '';
  if (shape.kind === 'lines') {
    for (const points of shape.lines) if (points.length > 0) d += `M${points.map(short).join(' ')}`;
  } else if (shape.kind === 'dots') {
    const { points, radius } = shape;
    const half = `a${radius} ${radius} 0 1 0 `;
    for (let index = 0; index < points.length; index += 2) {
      d += `M${short(points[index]! - radius)} ${short(points[index + 1]!)}`;
      d += `${half}${2 * radius} 0${half}${-2 * radius} 0`;
    }
  } else {
    for (let index = 0; index < shape.boxes.length; index += 4) {
      const [x = 0, y = 0, width = 0, height = 0] = shape.boxes.slice(index, index + 4).map(short);
      const rounded = shape.rounded && Math.min(width, height) >= ROUNDED_FROM_PIXELS;
      if (rounded) d += roundedOutline(x, y, width, height);
      else if (width > 0) d += `M${x} ${y}h${width}v${height}h${-width}z`;
    }
  }
  return d;
}

function roundedOutline(x: number, y: number, width: number, height: number): string {
  const r = CORNER_PIXELS;
  const [across, down] = [short(width - 2 * r), short(height - 2 * r)];
  return (
    `M${short(x + r)} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}` +
    `h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`
  );
}
