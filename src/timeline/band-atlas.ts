import { rgb, type RGBColor } from 'd3';
import type { Palette } from '../ui/theme/palette.ts';
import { paintLine } from './band-pixels.ts';
import type { Band, Boxes, Shape } from './shapes.ts';

/** Fewer boxes than this are quicker to draw one by one. */
const MIN_BOXES = 40;

/** Neighbours in a list of shapes that all fill one band. */
export interface BandRun {
  kind: 'band';
  band: Band;
  shapes: Boxes[];
  /** Its line in the atlas. */
  line: number;
}

/**
 * A canvas takes longer to draw a sliver than to stretch a whole line of pixels. So each crowded
 * band is painted here as one such line, and all of them reach the canvas as one small image.
 */
export class BandAtlas {
  private readonly image = new OffscreenCanvas(1, 1);
  private readonly colours = new Map<string, RGBColor>();
  private runs: Boxes[][] = [];

  /** The same shapes, with each crowded run of them replaced by its place in the atlas. */
  gather(shapes: Shape[]): (Shape | BandRun)[] {
    const steps: (Shape | BandRun)[] = [];
    for (let first = 0; first < shapes.length;) {
      const band = bandOf(shapes[first]);
      if (!band) {
        steps.push(shapes[first++]!);
        continue;
      }
      const run: Boxes[] = [];
      while (bandOf(shapes[first]) === band) run.push(shapes[first++] as Boxes);
      if (run.reduce((count, { boxes }) => count + boxes.length / 4, 0) < MIN_BOXES) {
        steps.push(...run);
      } else {
        steps.push({ kind: 'band', band, shapes: run, line: this.runs.length });
        this.runs.push(run);
      }
    }
    return steps;
  }

  /** Paints all that was gathered since the last call. The image is `width` device pixels wide. */
  paint(width: number, density: number, palette: Palette): OffscreenCanvas {
    const { image, runs } = this;
    this.runs = [];
    if (runs.length === 0 || width === 0) return image;
    const pixels = new ImageData(width, runs.length);
    for (const [line, run] of runs.entries()) {
      const layers = run.map(({ boxes, fill, opacity = 1 }) => ({
        boxes,
        colour: this.parsed(palette[fill]),
        opacity,
      }));
      paintLine(pixels.data.subarray(4 * width * line, 4 * width * (line + 1)), layers, density);
    }
    if (image.width !== width) image.width = width;
    if (image.height < runs.length) image.height = runs.length;
    image.getContext('2d')!.putImageData(pixels, 0, 0);
    return image;
  }

  private parsed(colour: string): RGBColor {
    let parsed = this.colours.get(colour);
    if (!parsed) this.colours.set(colour, (parsed = rgb(colour)));
    return parsed;
  }
}

function bandOf(shape: Shape | undefined): Band | undefined {
  return shape?.kind === 'boxes' ? shape.band : undefined;
}
