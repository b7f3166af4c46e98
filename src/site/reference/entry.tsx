import './reference.css';
import type { ReactNode } from 'react';
import { ChapterLink } from './chapter-link.tsx';

interface EntryProps {
  /** The entry's anchor. */
  id: string;
  name: ReactNode;
  /** Small print beside the name. */
  facts?: ReactNode;
  chapter?: string;
  children: ReactNode;
}

/** One name and its meaning, inside a `<dl className="entries">`. */
export function Entry({ id, name, facts, chapter, children }: EntryProps): ReactNode {
  return (
    <div id={id}>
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
