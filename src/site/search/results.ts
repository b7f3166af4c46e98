import { select } from 'd3';
import type { Locale } from '../../i18n/catalogue.ts';
import { quote } from '../../i18n/format.ts';
import { messages } from './messages.ts';
import { createSearch, type Search, type SearchResult, type Section } from './search-index.ts';

let loading: Promise<Search> | undefined;

async function fetchSearch(address: string): Promise<Search> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return createSearch((await response.json()) as Section[]);
}

/** Fetches the edition's text once. After a failure, the next call asks again. */
export function loadSearch(locale: Locale, root: string): Promise<Search> {
  loading ??= fetchSearch(`${root}search/${locale}.json`).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function describeResults(query: string, count: number, locale: Locale): string {
  const m = messages[locale];
  if (!query) return m.suggestion;
  return count > 0 ? m.found(count) : m.nothing(quote(query));
}

export function listResults(list: Element, results: readonly SearchResult[], root: string): void {
  list.replaceChildren();
  for (const { address, page, heading, excerpt } of results) {
    const link = select(list)
      .append('li')
      .append('a')
      .attr('href', root + address);
    link.append('strong').text(heading === page ? page : `${page} › ${heading}`);
    const line = link.append('span');
    for (const { text, isFound } of excerpt) line.append(isFound ? 'mark' : 'span').text(text);
  }
}
