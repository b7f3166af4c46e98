import type { RGBColor } from 'd3';

/** A band's boxes of one colour, as a painter has resolved them. */
export interface BandLayer {
  boxes: number[];
  colour: Pick<RGBColor, 'r' | 'g' | 'b'>;
  opacity: number;
}

/**
 * Paints layers over each other on one line of RGBA pixels, `density` to a CSS pixel. A pixel that a
 * box covers in part takes that share of its colour, as on a canvas.
 */
export function paintLine(pixels: Uint8ClampedArray, layers: BandLayer[], density: number): void {
  const width = pixels.length / 4;
  for (const { boxes, colour, opacity } of layers) {
    const { r, g, b } = colour;
    for (let index = 0; index < boxes.length; index += 4) {
      const left = Math.max(0, boxes[index]! * density);
      const right = Math.min(width, (boxes[index]! + boxes[index + 2]!) * density);
      for (let x = Math.floor(left); x < right; x++) {
        const alpha = opacity * (Math.min(right, x + 1) - Math.max(left, x));
        const at = 4 * x;
        const total = alpha + (pixels[at + 3]! / 255) * (1 - alpha);
        const share = alpha / total;
        pixels[at]! += (r - pixels[at]!) * share;
        pixels[at + 1]! += (g - pixels[at + 1]!) * share;
        pixels[at + 2]! += (b - pixels[at + 2]!) * share;
        pixels[at + 3] = total * 255;
      }
    }
  }
}
