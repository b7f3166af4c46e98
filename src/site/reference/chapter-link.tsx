import type { ReactNode } from 'react';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { Link } from '../book/prose-elements.tsx';
import { chapterNumber, chapterPath, PUBLISHED_CHAPTERS } from '../book/published-chapters.ts';
import { messages } from './messages.ts';

/** A link to a chapter, or nothing if that chapter is not in this build. */
export function ChapterLink({ slug }: { slug: string }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const chapter = PUBLISHED_CHAPTERS.find((each) => each.slug === slug);
  if (!chapter) return null;
  return (
    <Link href={`/${chapterPath(chapter)}`} data-pagefind-ignore="">
      {m.chapter(chapterNumber(chapter), chapter.title[locale])}
    </Link>
  );
}
