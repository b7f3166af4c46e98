/** Indented lines of a label and its value, with the values aligned. */
export function labelled(rows: readonly (readonly [label: string, value: string])[]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `  ${label.padEnd(width)}  ${value}\n`).join('');
}

/** An indented paragraph that fits 80 columns. */
export function wrapped(text: string): string {
  return text.replace(/(\S.{0,76}|\S+)(?: +|$)/g, '  $1\n');
}
