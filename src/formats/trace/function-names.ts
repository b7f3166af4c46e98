// Chromium calls each entry into a page's script `FunctionCall`, and says in `args` which function it was.
export const FUNCTION_CALL = 'FunctionCall';

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Without the query, which a development server changes at each save. */
function fileOf(url: string): string {
  const path = url.split(/[?#]/, 1)[0]!;
  return path.split('/').findLast(Boolean) ?? '';
}

/**
 * As `update (game.js)`, or undefined if `data` does not say. The brackets keep it apart from a measure
 * named `update`. Only a function without a name gets its place, since an edit moves that, and two
 * recordings are compared by name.
 */
export function functionNameOf(data: unknown): string | undefined {
  const { functionName, url, lineNumber, columnNumber } = (data ?? {}) as Record<string, unknown>;
  const name = textOf(functionName);
  const file = fileOf(textOf(url));
  if (name) return `${name} (${file || 'script'})`;
  if (!file) return undefined;
  return `anonymous (${[file, ...[lineNumber, columnNumber].filter(Number.isInteger)].join(':')})`;
}
