import type { ReactNode } from 'react';
import { LOCALES } from '../../i18n/catalogue.ts';
import {
  LANGUAGE_TAGS,
  editionPath,
  useLocale,
  useMessages,
  useSiteHref,
} from '../../ui/locale/locale.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { messages as bookMessages } from '../book/messages.ts';
import type { SitePage } from '../pages.ts';
import {
  CHAPTERS,
  chapterNumber,
  chapterPath,
  partNumber,
  partOf,
} from '../../../content/chapters.ts';
import { SearchDialog } from '../search/search-dialog.tsx';
import { BEFORE_PAINT_SCRIPT } from './before-paint.ts';
import { Header } from './header.tsx';
import { messages } from './messages.ts';
import { MovedPointers } from './moved-pointers.tsx';

/** Files that a page loads, from the root of the site. */
export interface Assets {
  script: string;
  preloads: readonly string[];
  styles: readonly string[];
  fonts: readonly string[];
}

interface DocumentProps {
  page: SitePage;
  root: string;
  assets: Assets;
  children: ReactNode;
}

export function Document({ page, root, assets, children }: DocumentProps): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const title = `${page.title[locale]} · Tickscope`;
  const isFramed = page.layout !== 'bare';
  const chapter = CHAPTERS[chapterIndexOf(page)];
  return (
    <html lang={LANGUAGE_TAGS[locale]} data-embed={isFramed ? undefined : ''}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={page.description[locale]} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={page.description[locale]} />
        <link rel="icon" href={`${root}icon.svg`} type="image/svg+xml" />
        {LOCALES.map((edition) => (
          <link
            key={edition}
            rel="alternate"
            hrefLang={LANGUAGE_TAGS[edition]}
            href={root + editionPath(edition, page.path)}
          />
        ))}
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT_SCRIPT }} />
        {assets.fonts.map((file) => (
          <link key={file} rel="preload" as="font" href={root + file} crossOrigin="" />
        ))}
        {assets.styles.map((file) => (
          <link key={file} rel="stylesheet" href={root + file} />
        ))}
        {assets.preloads.map((file) => (
          <link key={file} rel="modulepreload" href={root + file} />
        ))}
        <script type="module" src={root + assets.script} />
      </head>
      <body className={`layout-${page.layout}`}>
        {isFramed && <Header page={page} root={root} />}
        <main id="main" data-search-body={page.layout === 'text' ? '' : undefined}>
          <ScriptNotices page={page} />
          {chapter && <MovedPointers chapter={chapter} />}
          {!page.source.endsWith('.tsx') && <PageOpening page={page} />}
          {children}
          <PageTurner page={page} />
        </main>
        {isFramed && <SearchDialog />}
        {isFramed && (
          <footer className="site-footer">
            <p>{m.model}</p>
            <p>{m.affiliation}</p>
          </footer>
        )}
      </body>
    </html>
  );
}

function chapterIndexOf(page: SitePage): number {
  return CHAPTERS.findIndex((chapter) => chapterPath(chapter) === page.path);
}

/**
 * Says why an embed does not show its settings. Without scripts a page cannot read its address, so
 * every page with figures says it.
 */
function ScriptNotices({ page }: { page: SitePage }): ReactNode {
  const m = useMessages(messages);
  const isLabView = page.layout === 'bare';
  if (!isLabView && page.path !== '' && chapterIndexOf(page) < 0) return null;
  return (
    <>
      <noscript>
        <div className="script-notice">
          <Notice tone="warning">
            {isLabView ? m.viewNeedsScript : m.figuresNeedScript} {m.sandboxNeeds}
          </Notice>
        </div>
      </noscript>
      <div className="script-notice script-failure" data-search-ignore="">
        <Notice tone="warning">
          {m.scriptFailed} {m.sandboxNeeds}
        </Notice>
      </div>
    </>
  );
}

/** The title of an MDX page, which its text leaves out. */
function PageOpening({ page }: { page: SitePage }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const chapter = CHAPTERS[chapterIndexOf(page)];
  return (
    <div className="prose page-opening">
      {chapter && (
        <p className="eyebrow" data-search-ignore="">
          {m.chapter(chapterNumber(chapter))} · {partOf(chapter).title[locale]}
        </p>
      )}
      <h1>{page.title[locale]}</h1>
      <p className="lede">{page.description[locale]}</p>
    </div>
  );
}

/** Links to the chapters before and after, if the page is a chapter. */
function PageTurner({ page }: { page: SitePage }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const bookWords = useMessages(bookMessages);
  const href = useSiteHref();
  const index = chapterIndexOf(page);
  if (index < 0) return null;
  const part = partOf(CHAPTERS[index]!);
  const neighbours = [
    { rel: 'prev', label: m.previous, chapter: CHAPTERS[index - 1] },
    { rel: 'next', label: m.next, chapter: CHAPTERS[index + 1] },
  ];
  return (
    <nav className="page-turner" aria-label={m.chapters} data-search-ignore="">
      {neighbours.map(
        ({ rel, label, chapter }) =>
          chapter && (
            <a key={rel} rel={rel} href={href(chapterPath(chapter))}>
              <span className="eyebrow">
                {label}
                {partOf(chapter) !== part && ` · ${bookWords.part(partNumber(partOf(chapter)))}`}
              </span>
              <strong>{chapter.title[locale]}</strong>
              <span>{chapter.question[locale]}</span>
            </a>
          ),
      )}
    </nav>
  );
}
