import type { ColourToken, Palette } from '../ui/theme/palette.ts';
import { BandAtlas, type BandRun } from './band-atlas.ts';
import type { TimelineLayout } from './layout.ts';
import {
  CORNER_PIXELS,
  DASHES,
  HALO_PIXELS,
  HATCH_OPACITY,
  HATCH_PIXELS,
  LABEL_PIXELS,
  ROUNDED_FROM_PIXELS,
  type Boxes,
  type Dots,
  type Label,
  type Lines,
  type Shape,
} from './shapes.ts';

export interface CanvasLayers {
  width: number;
  height: number;
  layers: { shapes: Shape[]; top?: number }[];
}

export function pictureOf({ plot, height, backdrop, tracks }: TimelineLayout): CanvasLayers {
  return { width: plot.width, height, layers: [{ shapes: backdrop }, ...tracks] };
}

/** Sizes the canvas for the screen's density, and paints the layers over each other. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  picture: CanvasLayers,
  palette: Palette,
): void {
  const density = window.devicePixelRatio;
  const [width, height] = [
    Math.round(picture.width * density),
    Math.round(picture.height * density),
  ];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  let atlas = ATLASES.get(canvas);
  if (!atlas) ATLASES.set(canvas, (atlas = new BandAtlas()));
  const steps = picture.layers.map(({ shapes }) => atlas.gather(shapes));
  const bands = atlas.paint(width, density, palette);
  const painter = new Painter(context, palette, density);
  for (const [index, { top = 0 }] of picture.layers.entries()) {
    context.setTransform(density, 0, 0, density, 0, top * density);
    for (const step of steps[index]!) {
      if (step.kind === 'band') painter.stretch(step, bands);
      else painter.paint(step);
    }
  }
}

const ATLASES = new WeakMap<HTMLCanvasElement, BandAtlas>();
/** Kept, since making the pattern would take a quarter of each repaint. */
const HATCHES = new WeakMap<Palette, CanvasPattern>();

class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly palette: Palette;
  private readonly density: number;
  /** Setting any of these is slow even when it does not change, and most labels share them. */
  private font = '';
  private align = '';
  private fill: ColourToken | 'hatch' | undefined;

  constructor(context: CanvasRenderingContext2D, palette: Palette, density: number) {
    this.context = context;
    this.density = density;
    this.palette = palette;
    context.lineJoin = 'round';
    context.imageSmoothingEnabled = false;
  }

  paint(shape: Shape): void {
    this.context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill && shape.fill !== this.fill) {
      this.fill = shape.fill;
      this.context.fillStyle = this.palette[shape.fill];
    }
    if (shape.kind === 'boxes') this.boxes(shape);
    else if (shape.kind === 'lines') this.lines(shape);
    else if (shape.kind === 'dots') this.dots(shape);
    else this.label(shape);
  }

  stretch({ band: { top, height }, shapes, line }: BandRun, image: OffscreenCanvas): void {
    const width = image.width / this.density;
    this.context.globalAlpha = 1;
    this.context.drawImage(image, 0, line, image.width, 1, 0, top, width, height);
    // The hatch has the background's colour, so it does not show between the boxes.
    if (shapes.some(({ hatched }) => hatched)) this.hatch([0, top, width, height]);
  }

  private boxes({ boxes, hatched, rounded }: Boxes): void {
    const { context } = this;
    for (let index = 0; index < boxes.length; index += 4) {
      const x = boxes[index]!;
      const y = boxes[index + 1]!;
      const width = boxes[index + 2]!;
      const height = boxes[index + 3]!;
      if (!rounded || Math.min(width, height) < ROUNDED_FROM_PIXELS)
        context.fillRect(x, y, width, height);
      else {
        context.beginPath();
        context.roundRect(x, y, width, height, CORNER_PIXELS);
        context.fill();
      }
    }
    if (hatched && boxes.length > 0) this.hatch(boxes);
  }

  private hatch(boxes: number[]): void {
    const { context } = this;
    context.globalAlpha = HATCH_OPACITY;
    this.fill = 'hatch';
    context.fillStyle = HATCHES.get(this.palette) ?? this.makeHatch();
    for (let index = 0; index < boxes.length; index += 4) {
      if (boxes[index + 2]! < 2) continue;
      context.fillRect(boxes[index]!, boxes[index + 1]!, boxes[index + 2]!, boxes[index + 3]!);
    }
  }

  private lines({ lines, stroke, fill, width = 1, dashed }: Lines): void {
    const { context } = this;
    if (stroke) context.strokeStyle = this.palette[stroke];
    context.lineWidth = width;
    if (dashed) context.setLineDash(DASHES);
    // Hairlines are quickest as one path. Anything with an area is far quicker in small ones.
    const together = !fill && width * this.density <= 1;
    context.beginPath();
    for (const points of lines) {
      for (let index = 0; index < points.length; index += 2) {
        if (index === 0) context.moveTo(points[0]!, points[1]!);
        else context.lineTo(points[index]!, points[index + 1]!);
      }
      if (together) continue;
      if (fill) context.fill();
      if (stroke) context.stroke();
      context.beginPath();
    }
    if (together) context.stroke();
    if (dashed) context.setLineDash([]);
  }

  private dots({ points, radius, stroke }: Dots): void {
    const { context } = this;
    if (stroke) context.strokeStyle = this.palette[stroke];
    context.lineWidth = 1.5;
    for (let index = 0; index < points.length; index += 2) {
      context.beginPath();
      context.arc(points[index]!, points[index + 1]!, radius, 0, 2 * Math.PI);
      context.fill();
      if (stroke) context.stroke();
    }
  }

  private label({ x, y, text, anchor, mono, bold, halo }: Label): void {
    const { context, palette } = this;
    const font = mono ? (bold ? 'mono bold' : 'mono') : bold ? 'bold' : 'plain';
    if (font !== this.font) {
      this.font = font;
      context.font = `${bold ? 600 : 400} ${LABEL_PIXELS}px ${palette[mono ? 'font-mono' : 'font-ui']}`;
    }
    const align = anchor === 'middle' ? 'center' : (anchor ?? 'start');
    if (align !== this.align) context.textAlign = this.align = align;
    if (halo) {
      context.strokeStyle = palette.paper;
      context.lineWidth = HALO_PIXELS;
      context.strokeText(text, x, y);
    }
    context.fillText(text, x, y);
  }

  private makeHatch(): CanvasPattern {
    const tile = new OffscreenCanvas(HATCH_PIXELS, HATCH_PIXELS);
    const context = tile.getContext('2d')!;
    context.fillStyle = this.palette.paper;
    for (let y = 0; y < HATCH_PIXELS; y++) {
      for (const shift of [0, 1])
        context.fillRect((HATCH_PIXELS - y + shift) % HATCH_PIXELS, y, 1, 1);
    }
    const hatch = this.context.createPattern(tile, 'repeat')!;
    HATCHES.set(this.palette, hatch);
    return hatch;
  }
}
