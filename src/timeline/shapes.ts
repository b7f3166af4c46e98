import type { ColourToken } from '../ui/theme/palette.ts';

interface Paint {
  opacity?: number;
  /** Becomes `data-part` in SVG, by which the prose lights its subject. */
  part?: string;
}

/** A row of the picture, from one side to the other. */
export interface Band {
  top: number;
  height: number;
}

/** Many boxes of one colour, four numbers to each: x, y, width, height. */
export interface Boxes extends Paint {
  kind: 'boxes';
  boxes: number[];
  fill: ColourToken;
  hatched?: boolean;
  /** For things that stand alone, and not for the columns of a chart. */
  rounded?: boolean;
  /** Promises that each box is square and fills this band's height, which makes thousands cheap to paint. */
  band?: Band;
}

/** Polylines of one style, two numbers to a point. With a `fill` they are closed. */
export interface Lines extends Paint {
  kind: 'lines';
  lines: number[][];
  stroke?: ColourToken;
  fill?: ColourToken;
  width?: number;
  dashed?: boolean;
}

export interface Dots extends Paint {
  kind: 'dots';
  points: number[];
  radius: number;
  fill: ColourToken;
  stroke?: ColourToken;
}

/** `y` is the baseline. */
export interface Label extends Paint {
  kind: 'label';
  x: number;
  y: number;
  text: string;
  fill: ColourToken;
  anchor?: 'middle' | 'end';
  mono?: boolean;
  bold?: boolean;
  /** An outline of paper, for a label that may cross lines. */
  halo?: boolean;
}

/** What a layout is made of, in CSS pixels. The canvas and the SVG painter both take these. */
export type Shape = Boxes | Lines | Dots | Label;

export const LABEL_PIXELS = 11;
export const HALO_PIXELS = 3;
export const DASHES = [4, 3];
export const HATCH_PIXELS = 6;
export const HATCH_OPACITY = 0.55;
export const CORNER_PIXELS = 2;
/** A smaller box keeps square corners: round ones would not show, and cost more to draw. */
export const ROUNDED_FROM_PIXELS = 8;

const FIRST_WIDE_CHARACTER = 0x2e80;

/** An estimate, a little generous, since a page is laid out in Node too, where nothing measures. */
export function textWidth(text: string, mono = false): number {
  let ems = 0;
  for (let index = 0; index < text.length; index++) {
    const narrow = !mono && ' .,:·iltfr'.includes(text[index]!);
    ems += text.charCodeAt(index) >= FIRST_WIDE_CHARACTER ? 1 : narrow ? 0.35 : mono ? 0.61 : 0.65;
  }
  return ems * LABEL_PIXELS;
}

/** The first wording that fits. */
export function firstFitting(pixels: number, ...wordings: string[]): string | undefined {
  return wordings.find((text) => textWidth(text) <= pixels);
}

const LABEL_GAP_PIXELS = 6;

/** Keeps labels apart and inside the picture. The first to ask for a place has it. */
export class LabelPlacer {
  readonly labels: Label[] = [];
  private readonly taken: { left: number; right: number; y: number }[] = [];
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
  }

  place(label: Omit<Label, 'kind'>): boolean {
    const size = textWidth(label.text, label.mono);
    const left = label.x - (label.anchor === 'end' ? size : label.anchor ? size / 2 : 0);
    const right = left + size;
    if (left < 0 || right > this.width || !this.isFree(left, right, label.y)) return false;
    this.reserve(left, right, label.y);
    this.labels.push({ kind: 'label', ...label });
    return true;
  }

  /** To the right of `x`, or else to its left. */
  placeBeside(label: Omit<Label, 'kind'>, gap: number): boolean {
    return (
      this.place({ ...label, x: label.x + gap }) ||
      this.place({ ...label, x: label.x - gap, anchor: 'end' })
    );
  }

  reserve(left: number, right: number, y: number): void {
    this.taken.push({ left, right, y });
  }

  private isFree(left: number, right: number, y: number): boolean {
    return this.taken.every(
      (other) =>
        Math.abs(other.y - y) > LABEL_PIXELS ||
        other.right + LABEL_GAP_PIXELS <= left ||
        right + LABEL_GAP_PIXELS <= other.left,
    );
  }
}
