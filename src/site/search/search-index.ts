import MiniSearch from 'minisearch';
import { excerptOf, type ExcerptPiece } from './excerpt.ts';
import { indexTerms, isChinese, queryTerms, runsIn, stem, withSpaces } from './words.ts';

/** The text under one heading, or one entry of a reference list. */
export interface Section {
  /** From the root of the site, with the anchor. */
  address: string;
  page: string;
  heading: string;
  /** What an entry defines, in every edition. */
  names?: string[];
  text: string;
}

export interface SearchResult extends Section {
  excerpt: ExcerptPiece[];
}

export type Search = (query: string) => SearchResult[];

const MAX_RESULTS = 12;
const QUOTED = /^["“](.+)["”]$/;

const wordsOf = (text: string): string[] => runsIn(text.toLowerCase()).map(([run]) => run);

/**
 * Ever looser ways to compare a query with an entry's name. `Present` and `present` need the first,
 * and `restart` and `_restart` the second.
 */
const NAME_FORMS: readonly ((name: string) => string)[] = [
  (name) => name,
  (name) => name.toLowerCase(),
  (name) => wordsOf(name).join(''),
  (name) => wordsOf(name).map(stem).join(''),
];

function entriesNamed(query: string, sections: readonly Section[]): Section[] {
  return NAME_FORMS.flatMap((form) => {
    const wanted = form(query);
    return sections.filter(({ names }) => names?.some((name) => form(name) === wanted));
  });
}

const anchorOf = ({ address }: Section): string => address.slice(address.indexOf('#') + 1);

/** Finds the entry that a query names, then other entries and the best section of each page. */
export function createSearch(sections: readonly Section[]): Search {
  const index = new MiniSearch({
    fields: ['heading', 'text'],
    tokenize: indexTerms,
    processTerm: stem,
    searchOptions: {
      tokenize: queryTerms,
      combineWith: 'AND',
      boost: { heading: 3 },
      // The last word may be half typed.
      prefix: (term, position, terms) => position === terms.length - 1 && !isChinese(term),
    },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));

  return (typed) => {
    // A Chinese input method may give full-width letters.
    const query = typed.normalize('NFKC').trim();
    const unquoted = QUOTED.exec(query)?.[1] ?? query;
    const phrase = unquoted.toLowerCase();
    const hasPhrase = ({ heading, text }: Section): boolean =>
      `${heading} ${text}`.toLowerCase().includes(phrase);
    const whole = index.search(query);
    const matches = whole.length > 0 || !isChinese(query) ? whole : index.search(withSpaces(query));
    const named = entriesNamed(unquoted, sections);
    const termsIn = new Map(matches.map(({ id, terms }) => [sections[id as number]!, terms]));
    const matched = [...termsIn.keys()];
    const ranked = new Set([
      ...named,
      // A heading with the entry's anchor is where the book explains it.
      ...matched.filter((section) => named.some((entry) => anchorOf(entry) === anchorOf(section))),
      ...matched.filter(hasPhrase),
      ...(QUOTED.test(query) ? [] : matched),
    ]);
    return [...ranked]
      .filter(
        (section, _, all) =>
          section.names ||
          section === all.find(({ page, names }) => !names && page === section.page),
      )
      .slice(0, MAX_RESULTS)
      .map((section) => ({
        ...section,
        excerpt: excerptOf(
          section.text,
          termsIn.get(section) ?? [],
          phrase,
          section.names !== undefined,
        ),
      }));
  };
}
