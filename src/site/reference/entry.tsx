import './reference.css';
import type { ReactNode } from 'react';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { Link } from '../book/prose-elements.tsx';
import { chapterNumber, chapterPath, CHAPTERS } from '../../../content/chapters.ts';
import { messages } from './messages.ts';

interface EntryProps {
  /** The entry's anchor. */
  id: string;
  name: ReactNode;
  /** A search for one of these finds this entry first. The default is its id. */
  searchNames?: readonly string[];
  /** Small print beside the name. */
  facts?: ReactNode;
  chapter?: string;
  children: ReactNode;
}

/** One name and its meaning, inside a `<dl className="entries">`. */
export function Entry({
  id,
  name,
  searchNames = [id],
  facts,
  chapter,
  children,
}: EntryProps): ReactNode {
  return (
    <div id={id} data-search-names={JSON.stringify(searchNames)}>
      <dt>
        <a className="heading-link" href={`#${id}`}>
          {name}
        </a>{' '}
        {facts && <small>{facts}</small>}
      </dt>
      <dd>
        {children} {chapter && <ChapterLink slug={chapter} />}
      </dd>
    </div>
  );
}

export function ChapterLink({ slug }: { slug: string }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const chapter = CHAPTERS.find((each) => each.slug === slug);
  if (!chapter) throw new Error(`No chapter is named "${slug}": see content/chapters.ts.`);
  return (
    <Link href={`/${chapterPath(chapter)}`} data-search-ignore="">
      {m.chapter(chapterNumber(chapter), chapter.title[locale])}
    </Link>
  );
}
