import type { ReactNode } from 'react';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { PUBLISHED_CHAPTERS, chapterNumber, chapterPath } from '../book/published-chapters.ts';
import type { Page } from '../pages.ts';
import { messages } from './messages.ts';

function chapterIndexOf(page: Page): number {
  return PUBLISHED_CHAPTERS.findIndex((chapter) => chapterPath(chapter) === page.path);
}

/** The title of an MDX page, which its text leaves out. */
export function PageOpening({ page }: { page: Page }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const chapter = PUBLISHED_CHAPTERS[chapterIndexOf(page)];
  return (
    <div className="prose page-opening">
      {chapter && (
        <p className="eyebrow" data-pagefind-ignore="">
          {m.chapter(chapterNumber(chapter))}
        </p>
      )}
      <h1>{page.title[locale]}</h1>
      <p className="lede">{page.description[locale]}</p>
    </div>
  );
}

/** Links to the chapters before and after, if the page is a chapter. */
export function PageTurner({ page }: { page: Page }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const href = useSiteHref();
  const index = chapterIndexOf(page);
  if (index < 0) return null;
  const neighbours = [
    { rel: 'prev', label: m.previous, chapter: PUBLISHED_CHAPTERS[index - 1] },
    { rel: 'next', label: m.next, chapter: PUBLISHED_CHAPTERS[index + 1] },
  ];
  return (
    <nav className="page-turner" aria-label={m.chapters} data-pagefind-ignore="">
      {neighbours.map(
        ({ rel, label, chapter }) =>
          chapter && (
            <a key={rel} rel={rel} href={href(chapterPath(chapter))}>
              <span className="eyebrow">{label}</span>
              <strong>{chapter.title[locale]}</strong>
              <span>{chapter.question[locale]}</span>
            </a>
          ),
      )}
    </nav>
  );
}
