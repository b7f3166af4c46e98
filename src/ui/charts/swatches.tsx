import type { ReactNode } from 'react';
import { cssColour, type ColourToken } from '../theme/palette.ts';
import { textPixels } from './labels.ts';

export interface Swatch {
  label: string;
  fill: ColourToken;
  stroke?: ColourToken;
  part: string;
}

/** A key in one row, along the top of a chart. */
export function Swatches({ items }: { items: readonly Swatch[] }): ReactNode {
  const leftOf = (index: number): number =>
    items.slice(0, index).reduce((sum, { label }) => sum + textPixels(label) + 26, 1);
  return items.map(({ label, fill, stroke = fill, part }, index) => (
    <g key={part} data-part={part} transform={`translate(${leftOf(index)} 2)`}>
      <rect width={11} height={11} rx={2} fill={cssColour(fill)} stroke={cssColour(stroke)} />
      <text x={16} y={10}>
        {label}
      </text>
    </g>
  ));
}
