import { stemmer } from 'stemmer';

const HAN = /\p{sc=Han}/u;
/** A stretch of Chinese, or a word. A name such as `fps_max` is two words. */
const RUN = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;

export const isChinese = (text: string): boolean => HAN.test(text);

/** Each stretch of Chinese and each word, with its place in the text. */
export function runsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(RUN)];
}

/** The form in which a word is indexed, so that "Hitches" finds "hitch". */
export function stem(word: string): string {
  return stemmer(word.toLowerCase());
}

function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/** Chinese has no spaces, so it is indexed by each character and each pair of neighbours. */
export function indexTerms(text: string): string[] {
  const terms = runsIn(text).flatMap(([run]) =>
    isChinese(run) ? [...Array.from(run), ...pairsOf(run)] : run,
  );
  // So that "subtick" finds "sub-tick".
  const hyphenated = text.match(/[a-z]+-[a-z]+/gi) ?? [];
  return [...terms, ...hyphenated.map((word) => word.replace('-', ''))];
}

/** A query asks for the pairs alone, so that 余量 does not find 血量. */
export function queryTerms(query: string): string[] {
  return runsIn(query).flatMap(([run]) => {
    const pairs = isChinese(run) ? pairsOf(run) : [];
    return pairs.length > 0 ? pairs : run;
  });
}

/**
 * Sets apart the words of a Chinese question. Browsers cut a word that they do not know, such as
 * 卡顿, into single characters, so those stay together.
 */
export function withSpaces(query: string): string {
  const words = new Intl.Segmenter('zh', { granularity: 'word' }).segment(query);
  return Array.from(words, ({ segment }) => (segment.length > 1 ? ` ${segment} ` : segment)).join(
    '',
  );
}
