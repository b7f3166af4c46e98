import type { ColourToken } from '../ui/theme/palette.ts';
import { textWidth, type Shape } from './shapes.ts';

/** Names a colour or a sign of a track, at the right of its heading, where it hides no data. */
export interface KeyEntry {
  text: string;
  sign: 'box' | 'hatch' | 'dashes' | 'triangle' | 'ring';
  colour: ColourToken;
  part?: string;
}

export const HEADING_BASELINE = -6;
const MIDDLE = HEADING_BASELINE - 4;
const SIGN_PIXELS = { box: 8, hatch: 16, dashes: 18, triangle: 7, ring: 7 };
const [SIGN_GAP, ENTRY_GAP] = [4, 9];

function entryWidth({ text, sign }: KeyEntry): number {
  return SIGN_PIXELS[sign] + SIGN_GAP + textWidth(text) + ENTRY_GAP;
}

function drawSign({ sign, colour, part }: KeyEntry, x: number): Shape {
  const right = x + SIGN_PIXELS[sign];
  switch (sign) {
    case 'box':
    case 'hatch':
      return {
        kind: 'boxes',
        boxes: [x, MIDDLE - 4, right - x, 8],
        fill: colour,
        rounded: true,
        hatched: sign === 'hatch',
        part,
      };
    case 'dashes':
      return {
        kind: 'lines',
        lines: [[x, MIDDLE + 0.5, right, MIDDLE + 0.5]],
        stroke: colour,
        dashed: true,
        part,
      };
    case 'triangle':
      return {
        kind: 'lines',
        lines: [[x, MIDDLE - 3, right, MIDDLE - 3, x + 3.5, MIDDLE + 3]],
        fill: colour,
        part,
      };
    case 'ring':
      return {
        kind: 'dots',
        points: [x + 3.5, MIDDLE],
        radius: 3,
        fill: 'paper',
        stroke: colour,
        part,
      };
  }
}

/** As many entries as fit in `room`, ending at `right`; the first ones matter most. */
export function drawKey(
  entries: readonly KeyEntry[],
  room: number,
  right: number,
): { shapes: Shape[]; width: number } {
  const kept: KeyEntry[] = [];
  let width = 0;
  for (const entry of entries) {
    if (width + entryWidth(entry) > room) break;
    kept.push(entry);
    width += entryWidth(entry);
  }
  let x = right - width + ENTRY_GAP;
  const shapes = kept.flatMap((entry): Shape[] => {
    const { text, sign, part } = entry;
    const left = Math.round(x);
    x += entryWidth(entry);
    const textX = left + SIGN_PIXELS[sign] + SIGN_GAP;
    return [
      drawSign(entry, left),
      { kind: 'label', x: textX, y: HEADING_BASELINE, text, fill: 'ink-soft', halo: true, part },
    ];
  });
  return { shapes, width };
}
