import './chapter-list.css';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/controls/icon.tsx';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import { useGoalsMet } from './notes/progress.ts';
import {
  chapterNumber,
  chapterPath,
  partNumber,
  PARTS,
  type Chapter,
} from '../../../content/chapters.ts';

function Progress({ slug }: { slug: string }): ReactNode {
  const m = useMessages(messages);
  const count = useGoalsMet().filter((goal) => goal.startsWith(`${slug}/`)).length;
  return (
    count > 0 && (
      <span className="chapter-progress">
        <Icon name="check" />
        {m.goalsMet(count)}
      </span>
    )
  );
}

function Chapters({ chapters }: { chapters: readonly Chapter[] }): ReactNode {
  const locale = useLocale();
  const href = useSiteHref();
  return (
    <ol className="chapter-list" start={chapterNumber(chapters[0]!)}>
      {chapters.map((chapter) => (
        <li key={chapter.slug}>
          <a href={href(chapterPath(chapter))}>
            <span className="chapter-number">{chapterNumber(chapter)}</span>
            <strong>{chapter.title[locale]}</strong>
            <Progress slug={chapter.slug} />
            <span className="chapter-question">{chapter.question[locale]}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

/** Every chapter, under the heading of its part. */
export function ChapterList({ headingLevel }: { headingLevel: 2 | 3 }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const Heading = `h${headingLevel}` as const;
  return (
    <div className="book-parts" data-search-ignore="">
      {PARTS.map((part) => (
        <div key={part.title.en}>
          <Heading className="part-title">
            <span className="eyebrow">{m.part(partNumber(part))}</span> {part.title[locale]}
          </Heading>
          <Chapters chapters={part.chapters} />
        </div>
      ))}
    </div>
  );
}
