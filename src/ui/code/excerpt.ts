/** A named region of the project's source, highlighted at build time. */
export interface Excerpt {
  file: string;
  firstLine: number;
  /** Each line's runs of text, with the CSS colour of those that have one. */
  lines: { text: string; colour?: string }[][];
}
