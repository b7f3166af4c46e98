import { createContext, useCallback, useContext, useMemo, type ReactNode } from 'react';
import type { Catalogue, Locale } from '../../i18n/catalogue.ts';
import { editionPath } from './edition-path.ts';

interface Edition {
  locale: Locale;
  /** The way from this page to the root of the site, such as `../../`. */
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
