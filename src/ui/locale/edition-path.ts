import type { Locale } from '../../i18n/catalogue.ts';

/** The value of `lang` and `hreflang` for each edition. */
export const LANGUAGE_TAGS: Readonly<Record<Locale, string>> = { en: 'en', zh: 'zh-Hans' };

/** Where a page such as `book/limiter/` stands in an edition, from the root of the site. */
export function editionPath(locale: Locale, page: string): string {
  return locale === 'en' ? page : `${locale}/${page}`;
}
