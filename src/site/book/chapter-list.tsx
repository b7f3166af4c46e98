import './chapter-list.css';
import type { ReactNode } from 'react';
import { useLocale, useSiteHref } from '../../views/locale/locale.tsx';
import { PUBLISHED_CHAPTERS, chapterNumber, chapterPath } from './published-chapters.ts';

export function ChapterList(): ReactNode {
  const locale = useLocale();
  const href = useSiteHref();
  return (
    <ol className="chapter-list">
      {PUBLISHED_CHAPTERS.map((chapter) => (
        <li key={chapter.slug}>
          <a href={href(chapterPath(chapter))}>
            <span className="chapter-number">{chapterNumber(chapter)}</span>
            <strong>{chapter.title[locale]}</strong>
            <span className="chapter-question">{chapter.question[locale]}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
