import { isChinese, runsIn, stem } from './words.ts';

export interface ExcerptPiece {
  text: string;
  isFound: boolean;
}

type Stretch = [start: number, end: number];

/** In characters. A Chinese one is about twice as wide as a letter. */
const LENGTH = { chinese: 70, other: 150 };
/** The share of an excerpt that comes before the first word found. */
const LEAD_IN = 0.25;

function stretchesFound(text: string, terms: readonly string[]): Stretch[] {
  const found: Stretch[] = [];
  function add(start: number, end: number): void {
    const last = found.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else found.push([start, end]);
  }
  for (const { 0: run, index } of runsIn(text)) {
    if (!isChinese(run)) {
      if (terms.includes(stem(run))) add(index, index + run.length);
      continue;
    }
    for (let offset = 0; offset < run.length; offset++) {
      const term = terms.find((each) => run.startsWith(each, offset));
      if (term) add(index + offset, index + offset + term.length);
    }
  }
  return found;
}

/** Moves a cut that falls inside a word to the word's start. */
function cutAt(text: string, position: number): number {
  const word = runsIn(text).find(({ 0: run, index }) => position < index + run.length);
  return word && !isChinese(word[0]) ? Math.min(position, word.index) : position;
}

/** About two lines of the text: from its start, or around the lower-case phrase, or else the first term. */
export function excerptOf(
  text: string,
  terms: readonly string[],
  phrase: string,
  fromStart: boolean,
): ExcerptPiece[] {
  const found = stretchesFound(text, terms);
  const length = isChinese(text.slice(text.length / 2)) ? LENGTH.chinese : LENGTH.other;
  const atPhrase = found.find(
    ([start]) => text.slice(start, start + phrase.length).toLowerCase() === phrase,
  );
  const first = fromStart ? 0 : ((atPhrase ?? found[0])?.[0] ?? 0);
  const from = cutAt(text, Math.max(0, first - Math.round(length * LEAD_IN)));
  const to = cutAt(text, Math.min(text.length, from + length));
  const cuts = [from, ...found.filter(([start, end]) => start >= from && end <= to).flat(), to];
  const pieces = cuts.slice(1).map((end, index) => ({
    text: text.slice(cuts[index], end),
    isFound: index % 2 === 1,
  }));
  if (from > 0) pieces.unshift({ text: '…', isFound: false });
  if (to < text.length) pieces.push({ text: '…', isFound: false });
  return pieces;
}
