import type { ReactNode } from 'react';
import { CHAPTERS, chapterPath, type Chapter } from '../../../content/chapters.ts';
import { movesFrom } from '../../../content/moved.ts';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { FOLLOW_MOVES_SCRIPT } from './before-paint.ts';
import { messages } from './messages.ts';

/**
 * A link under each id that has left the chapter, seen only by a reader who comes for that id without
 * JavaScript. With it, before-paint.ts follows the link.
 */
export function MovedPointers({ chapter }: { chapter: Chapter }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const href = useSiteHref();
  const pointers = movesFrom(chapter.slug).map(({ oldId, slug, id, settings }) => {
    const target = CHAPTERS.find((each) => each.slug === slug)!;
    return (
      <p
        key={oldId}
        id={oldId}
        className="moved-pointer notice notice-info"
        data-search-ignore=""
        data-settings={settings}
      >
        <a href={`${href(chapterPath(target))}#${id}`}>{m.moved(target.title[locale])}</a>
      </p>
    );
  });
  if (pointers.length === 0) return null;
  return (
    <>
      {pointers}
      <script dangerouslySetInnerHTML={{ __html: FOLLOW_MOVES_SCRIPT }} />
    </>
  );
}
