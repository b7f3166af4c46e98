/** A quoted word (which a line end also closes), a comment, a separator, or a bare word. */
const TOKEN = /"([^"\r\n]*)"?|\/\/[^\r\n]*|([;\r\n])|((?:[^\s";/]|\/(?!\/))+)/g;

/** Splits console text into statements, each a list of words. Quotes protect `;` and `//`. */
export function tokenize(text: string): string[][] {
  const statements: string[][] = [];
  let words: string[] = [];
  for (const [, quoted, separator, bare] of `${text}\n`.matchAll(TOKEN)) {
    const word = quoted ?? bare;
    if (word !== undefined) words.push(word);
    else if (separator && words.length > 0) {
      statements.push(words);
      words = [];
    }
  }
  return statements;
}

/** The opposite of `tokenize`, for one statement. */
export function joinWords(words: readonly string[]): string {
  return words.map((word) => (/^$|[\s;]|\/\//.test(word) ? `"${word}"` : word)).join(' ');
}
