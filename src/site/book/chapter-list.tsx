import './chapter-list.css';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/controls/icon.tsx';
import { useLocale, useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import { useGoalsMet } from './notes/progress.ts';
import { CHAPTERS, chapterNumber, chapterPath } from '../../../content/chapters.ts';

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

export function ChapterList(): ReactNode {
  const locale = useLocale();
  const href = useSiteHref();
  return (
    <ol className="chapter-list" data-search-ignore="">
      {CHAPTERS.map((chapter) => (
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
