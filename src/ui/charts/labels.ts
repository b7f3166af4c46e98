export const LINE_PIXELS = 14;

/** An estimate for 12 px type, since a chart is also laid out where nothing can be measured. */
export function textPixels(text: string): number {
  return text.length * 7 + (text.match(/[%\u2e80-\uffef]/g)?.length ?? 0) * 5;
}

/** Breaks at spaces, and between Chinese characters. */
export function wrapLabel(text: string, widthPixels: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\s*(?:[\u2e80-\uffef]|[^\s\u2e80-\uffef]+)/g) ?? []) {
    const joined = `${lines.at(-1)}${word}`;
    if (lines.length > 0 && textPixels(joined) <= widthPixels) lines[lines.length - 1] = joined;
    else lines.push(word.trim());
  }
  return lines;
}

/** The top of each label: as near its `middle` as it can be, in order, without overlapping another. */
export function spreadLabels(
  labels: readonly { middle: number; height: number }[],
  top: number,
  bottom: number,
): number[] {
  const placed = labels.map(({ middle, height }) => ({ top: middle - height / 2, middle, height }));
  const downwards = placed.toSorted((a, b) => a.middle - b.middle);
  let edge = top;
  for (const label of downwards) {
    label.top = Math.max(label.top, edge);
    edge = label.top + label.height;
  }
  edge = bottom;
  for (const label of downwards.toReversed()) {
    label.top = Math.min(label.top, edge - label.height);
    edge = label.top;
  }
  return placed.map((label) => label.top);
}

/** Keeps a centred label inside the chart. */
export function centreWithin(x: number, text: string, left: number, right: number): number {
  const half = textPixels(text) / 2;
  return Math.max(left + half, Math.min(x, right - half));
}
