interface Section {
  url: string;
  title: string;
  /** Escaped HTML, with `<mark>` around the words found. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  }>;
}

export interface SearchResult {
  url: string;
  page: string;
  heading: string | undefined;
  excerptHtml: string;
}

const MAX_HITS = 12;
const EXCERPT_WORDS = 24;

/** The best section of each page that matches, from the index of the page's own language. */
export async function searchSite(root: string, query: string): Promise<SearchResult[]> {
  const site = new URL(root, location.href);
  const pagefind = (await import(
    /* @vite-ignore */ `${site.href}pagefind/pagefind.js`
  )) as Pagefind;
  await pagefind.options({ baseUrl: site.pathname, excerptLength: EXCERPT_WORDS });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MAX_HITS).map((result) => result.data()));
  return pages.flatMap(({ meta, sub_results: sections }) =>
    sections
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, 1)
      .map(({ url, title, excerpt }) => ({
        url,
        page: meta.title,
        heading: title === meta.title ? undefined : title,
        excerptHtml: excerpt,
      })),
  );
}
