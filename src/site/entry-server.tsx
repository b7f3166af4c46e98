import type { ReactNode } from 'react';
import { LOCALES, type Locale } from '../i18n/catalogue.ts';
import { DisabledUntilHydrated } from '../ui/controls/hydration.tsx';
import { editionPath, LocaleProvider } from '../ui/locale/locale.tsx';
import { Document, type Assets } from './layout/document.tsx';
import { NotFound } from './layout/not-found.tsx';
import { loadPageComponent, moduleOf } from './page-modules.ts';
import { PAGES, type SitePage } from './pages.ts';
import { toHtml } from './to-html.ts';

/** One page in one edition. */
interface Route {
  /** From the root of the site: `zh/book/limiter/`. */
  address: string;
  module: string;
  page: SitePage;
  locale: Locale;
}

export const ROUTES: readonly Route[] = LOCALES.flatMap((locale) =>
  PAGES.map((page) => ({
    address: editionPath(locale, page.path),
    module: moduleOf(page.source, locale),
    page,
    locale,
  })),
);

export async function renderRoute(route: Route, assets: Assets): Promise<string> {
  const { address, module, page, locale } = route;
  // Every link is relative, so one build works under any sub-path.
  const root = '../'.repeat(address.split('/').length - 1) || './';
  const inEdition = (node: ReactNode): ReactNode => (
    <LocaleProvider locale={locale} root={root}>
      {node}
    </LocaleProvider>
  );
  const Content = await loadPageComponent(module);
  const html = await toHtml(
    inEdition(
      <DisabledUntilHydrated>
        <Content />
      </DisabledUntilHydrated>,
    ),
  );
  const content = (
    <div
      id="page"
      className={page.layout === 'text' ? 'prose' : undefined}
      data-locale={locale}
      data-root={root}
      data-module={module}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
  return toHtml(
    inEdition(
      <Document page={page} root={root} assets={assets}>
        {content}
      </Document>,
    ),
  );
}

export function renderNotFound(): Promise<string> {
  return toHtml(<NotFound />);
}
