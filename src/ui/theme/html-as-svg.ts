import { create } from 'd3';

type Attributes = Readonly<Record<string, string | number>>;

const TRANSPARENT = 'rgba(0, 0, 0, 0)';

function shape(name: string, attributes: Attributes, text = ''): SVGElement {
  const made = create<SVGElement>(`svg:${name}`).text(text);
  for (const [key, value] of Object.entries(attributes)) made.attr(key, value);
  return made.node()!;
}

export function faded(shapes: readonly SVGElement[], opacity: string): SVGElement {
  const group = shape('g', { opacity });
  group.append(...shapes);
  return group;
}

/** The two shadows that pictures use as lines: a bar inside the left edge, and a ring. */
const BAR_SHADOW = /^(.+\)) ([\d.]+)px 0px 0px 0px inset$/;
const RING_SHADOW = /^(.+\)) 0px 0px 0px ([\d.]+)px$/;

function shadowShapes(shadow: string, box: Attributes): SVGElement[] {
  const [bar, ring] = [BAR_SHADOW.exec(shadow), RING_SHADOW.exec(shadow)];
  if (bar) return [shape('rect', { ...box, width: bar[2]!, fill: bar[1]! })];
  if (!ring) return [];
  return [shape('rect', { ...box, fill: 'none', stroke: ring[1]!, 'stroke-width': ring[2]! })];
}

/** An element's background and borders, in the viewport's coordinates. */
export function boxShapes(element: Element): SVGElement[] {
  const style = getComputedStyle(element);
  const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
  const rx = Math.min(parseFloat(style.borderTopLeftRadius), width / 2, height / 2);
  const box = { x, y, width, height, rx };
  const sides = Object.entries({
    top: `M${x},${y}H${right}`,
    right: `M${right},${y}V${bottom}`,
    bottom: `M${x},${bottom}H${right}`,
    left: `M${x},${y}V${bottom}`,
  }).flatMap(([side, d]) => {
    const read = (part: string): string => style.getPropertyValue(`border-${side}-${part}`);
    const pen = {
      fill: 'none',
      stroke: read('color'),
      'stroke-width': parseFloat(read('width')),
      'stroke-dasharray': read('style') === 'solid' ? 'none' : '3 3',
    };
    return pen['stroke-width'] > 0 ? [{ d, pen }] : [];
  });
  const isFramed = sides.length === 4 && style.borderTop === style.borderLeft;
  const fill = style.backgroundColor;
  return [
    ...(fill === TRANSPARENT ? [] : [shape('rect', { ...box, fill })]),
    ...shadowShapes(style.boxShadow, box),
    ...(isFramed
      ? [shape('rect', { ...box, ...sides[0]!.pen })]
      : sides.map(({ d, pen }) => shape('path', { d, ...pen }))),
  ];
}

interface Line {
  start: DOMRect;
  right: number;
  words: string;
}

/** The lines into which the browser has broken a text, less what is scrolled out of `clip`. */
function linesOf(text: Text, clip: DOMRect): Line[] {
  const lines: Line[] = [];
  const range = new Range();
  for (const { 0: character, index } of text.data.matchAll(/./gsu)) {
    range.setStart(text, index);
    range.setEnd(text, index + character.length);
    const box = range.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (box.width === 0 || x < clip.left || x > clip.right || y < clip.top || y > clip.bottom) {
      continue;
    }
    const line = lines.at(-1);
    if (line && y < line.start.bottom) {
      line.words += character;
      line.right = box.right;
    } else {
      lines.push({ start: box, right: box.right, words: character });
    }
  }
  return lines;
}

/** A text node's lines, in the viewport's coordinates. */
export function textShapes(text: Text, clip: DOMRect): SVGElement[] {
  const style = getComputedStyle(text.parentElement!);
  return linesOf(text, clip).map(({ start, right, words }) =>
    shape(
      'text',
      {
        x: start.x,
        y: start.y + start.height / 2,
        textLength: right - start.x,
        lengthAdjust: 'spacingAndGlyphs',
        fill: style.color,
        style: `font-variant: ${style.fontVariant}`,
        'dominant-baseline': 'central',
        'font-family': style.fontFamily,
        'font-size': style.fontSize,
        'font-style': style.fontStyle,
        'font-weight': style.fontWeight,
        'text-decoration': style.textDecorationLine,
        'xml:space': 'preserve',
      },
      words,
    ),
  );
}
