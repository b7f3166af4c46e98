import { createContext, useCallback, useContext, useMemo, type ReactNode } from 'react';
import type { Locale, Catalogue } from '../../i18n/catalogue.ts';

/** The value of `lang` and `hreflang` for each edition. */
export const LANGUAGE_TAGS: Readonly<Record<Locale, string>> = { en: 'en', zh: 'zh-Hans' };

/** Where a page such as `book/limiter/` stands in an edition, from the root of the site. */
export function editionPath(locale: Locale, page: string): string {
  return locale === 'en' ? page : `${locale}/${page}`;
}

interface Edition {
  locale: Locale;
  /** The relative path from this page to the root of the site, such as `../../`. */
  root: string;
}

const EditionContext = createContext<Edition>({ locale: 'en', root: './' });

export function LocaleProvider({
  locale,
  root = './',
  children,
}: {
  locale: Locale;
  root?: string;
  children: ReactNode;
}): ReactNode {
  const edition = useMemo(() => ({ locale, root }), [locale, root]);
  return <EditionContext value={edition}>{children}</EditionContext>;
}

export function useLocale(): Locale {
  return useContext(EditionContext).locale;
}

/** This edition's side of a catalogue, or of a `Localized` text. */
export function useMessages<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue[useLocale()];
}

/** Turns `book/limiter/#anchor` into a relative link to that page in this edition. */
export function useSiteHref(): (page: string) => string {
  const { locale, root } = useContext(EditionContext);
  return useCallback((page) => root + editionPath(locale, page), [locale, root]);
}
