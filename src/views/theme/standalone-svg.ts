import { readPalette } from './palette.ts';

const PAINT_PROPERTIES = [
  'color',
  'display',
  'visibility',
  'opacity',
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'stop-color',
  'paint-order',
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'text-anchor',
  'dominant-baseline',
];

/** A copy of an SVG on the page, with its paint written in, so that it needs no style sheet. */
function withInlinePaint(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((original, index) => {
    const target = copies[index];
    const style = getComputedStyle(original);
    target?.removeAttribute('class');
    target?.removeAttribute('style');
    for (const property of PAINT_PROPERTIES) {
      target?.setAttribute(property, style.getPropertyValue(property));
    }
  });
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return copy;
}

const MARGIN_PIXELS = 16;

/** The text of one SVG file showing these SVGs as they stand on the page, on the theme's paper. */
export function standaloneSvg(svgs: readonly SVGSVGElement[]): string {
  const boxes = svgs.map((svg) => svg.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN_PIXELS;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN_PIXELS;
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right)) + MARGIN_PIXELS - left);
  const height = Math.ceil(Math.max(...boxes.map((box) => box.bottom)) + MARGIN_PIXELS - top);
  const parts = svgs.map((svg) => {
    const box = svg.getBoundingClientRect();
    const copy = withInlinePaint(svg);
    copy.setAttribute('x', String(box.left - left));
    copy.setAttribute('y', String(box.top - top));
    copy.setAttribute('overflow', getComputedStyle(svg).overflow);
    return new XMLSerializer().serializeToString(copy);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" fill="${readPalette().paper}"/>`,
    ...parts,
    '</svg>',
  ].join('\n');
}

/** Slides are often shown on dense screens. */
const PNG_SCALE = 2;

export async function svgToPng(svgText: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svgText)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
