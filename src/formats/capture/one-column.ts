import { Header } from './header.ts';
import type { LineReader } from './table.ts';

/**
 * A spreadsheet that expects another separator puts each row into a single cell, and saves it
 * that way: in quotes, or followed by empty cells. This gives the row as it was.
 */
function unwrapRow(line: string): string {
  let end = line.length;
  while (line[end - 1] === ';') end--;
  const cell = line.slice(0, end);
  const inner = cell.slice(1, -1);
  const isQuoted = cell === `"${inner}"` && !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"') : cell;
}

/** The header inside a line that was saved as a single cell, if it was. */
export function unwrapHeader(text: string, line: number): Header | undefined {
  const row = unwrapRow(text);
  if (row === text) return undefined;
  const header = new Header(row, line);
  // Where semicolons part the columns, those at the end are only empty cells.
  const isPadded = header.delimiter === ';' && text.startsWith(row);
  return header.width > 1 && !isPadded ? header : undefined;
}

export const unwrapping = (reader: LineReader): LineReader => ({
  add: ({ firstLine, lines }) => reader.add({ firstLine, lines: lines.map(unwrapRow) }),
  finish: () => reader.finish(),
});
