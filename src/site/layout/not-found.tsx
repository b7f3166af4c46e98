import type { ReactNode } from 'react';
import { LOCALES } from '../../i18n/catalogue.ts';
import { LANGUAGE_TAGS, editionPath } from '../../ui/locale/locale.tsx';
import tokens from '../../ui/theme/tokens.css?inline';
import { PAGES } from '../pages.ts';
import { BEFORE_PAINT_SCRIPT } from './before-paint.ts';
import { messages } from './messages.ts';
import styles from './not-found.css?inline';

/** Finds the site's root among the folders above the wrong address, and points the links at it. */
async function mendLinks(): Promise<void> {
  const folders = location.pathname.split('/').slice(0, -1).filter(Boolean);
  for (; folders.length > 0; folders.pop()) {
    const root = `/${folders.join('/')}`;
    const probe = await fetch(`${root}/search/en.json`, { method: 'HEAD' });
    if (!probe.ok) continue;
    for (const link of document.links) link.pathname = root + link.pathname;
    return;
  }
}

/** A host serves this one file at any depth, so it loads no other file and is in both languages. */
export function NotFound(): ReactNode {
  const pages = PAGES.filter((page) => page.layout !== 'bare');
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={messages.en.notFoundHelp} />
        <title>{`${messages.en.notFound} · Tickscope`}</title>
        <link rel="icon" href="data:," />
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT_SCRIPT }} />
        <style dangerouslySetInnerHTML={{ __html: tokens + styles }} />
      </head>
      <body>
        <main>
          <h1>404 · Tickscope</h1>
          {LOCALES.map((locale) => (
            <section key={locale} lang={LANGUAGE_TAGS[locale]}>
              <h2>{messages[locale].notFound}</h2>
              <p>{messages[locale].notFoundHelp}</p>
              <ul>
                {pages.map(({ path, title }) => (
                  <li key={path}>
                    <a href={`/${editionPath(locale, path)}`}>{title[locale]}</a>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </main>
        <script dangerouslySetInnerHTML={{ __html: `(${String(mendLinks)})()` }} />
      </body>
    </html>
  );
}
