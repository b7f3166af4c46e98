import { boxShapes, faded, textShapes } from './html-as-svg.ts';
import { readPalette } from './palette.ts';
import { withPseudoElements } from './pseudo-elements.ts';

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
/** Few shapes have these, so they are written only where they are not `none`. */
const RARE_PROPERTIES = ['text-decoration', 'vector-effect'];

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
    for (const property of RARE_PROPERTIES) {
      const value = style.getPropertyValue(property);
      if (!value.startsWith('none')) target?.setAttribute(property, value);
    }
    // Fixes the text's width, so that it cannot overlap its neighbour in a fallback font.
    if (original instanceof SVGTextElement && original.childElementCount === 0) {
      target?.setAttribute('textLength', String(original.getComputedTextLength()));
      target?.setAttribute('lengthAdjust', 'spacingAndGlyphs');
      target?.setAttribute('style', `font-variant: ${style.fontVariant}`);
    }
  });
  const { x, y, width, height } = svg.getBoundingClientRect();
  copy.setAttribute('overflow', getComputedStyle(svg).overflow);
  copy.setAttribute('x', String(x));
  copy.setAttribute('y', String(y));
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return copy;
}

/** HTML is redrawn as shapes, because slide programs do not show a `foreignObject`. */
function shapesOf(node: Node, clip: DOMRect): SVGElement[] {
  if (node instanceof Text) return textShapes(node, clip);
  if (!(node instanceof Element) || node.matches('.visually-hidden')) return [];
  const { display, visibility, overflow, opacity } = getComputedStyle(node);
  if (display === 'none' || visibility === 'hidden') return [];
  if (node instanceof SVGSVGElement) return [withInlinePaint(node)];
  const inner = overflow === 'visible' ? clip : node.getBoundingClientRect();
  const shapes = [
    ...boxShapes(node),
    ...[...node.childNodes].flatMap((child) => shapesOf(child, inner)),
  ];
  return opacity === '1' ? shapes : [faded(shapes, opacity)];
}

const MARGIN_PIXELS = 16;

/** The text of an SVG file showing an element as it stands on the page, on the theme's background. */
export function standaloneSvg(element: Element): string {
  const box = element.getBoundingClientRect();
  const width = Math.ceil(box.width + 2 * MARGIN_PIXELS);
  const height = Math.ceil(box.height + 2 * MARGIN_PIXELS);
  const shapes = withPseudoElements(element, () => shapesOf(element, box));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" fill="${readPalette().paper}"/>`,
    `<g transform="translate(${MARGIN_PIXELS - box.left} ${MARGIN_PIXELS - box.top})">`,
    ...shapes.map((shape) => new XMLSerializer().serializeToString(shape)),
    '</g>',
    '</svg>',
  ].join('\n');
}
