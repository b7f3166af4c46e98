import type { ReactNode } from 'react';
import { chapterNumber, CHAPTERS, type Chapter } from '../../../../content/chapters.ts';
import { MYSTERIES } from '../../../../content/reference/mysteries/mysteries.ts';
import type { Locale } from '../../../i18n/catalogue.ts';
import { Disclosure } from '../../../ui/controls/disclosure.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { Heading, Link } from '../../book/prose-elements.tsx';
import { ChapterLink } from '../entry.tsx';
import { tasksOf, type Task } from './chapter-tasks.tsx';
import { messages } from './messages.ts';

interface GroupProps {
  id: string;
  title: string;
  /** Stands before each task's own number. */
  prefix: string;
  tasks: readonly Task[];
}

function Group({ id, title, prefix, tasks }: GroupProps): ReactNode {
  const m = useMessages(messages);
  return (
    <section>
      <Heading level={3} id={id}>
        {title}
      </Heading>
      {tasks.map(({ kind, href, question, answer }, index) => (
        <div key={index} className="indexed-task" data-kind={kind}>
          <Link className="eyebrow" href={href}>
            {`${prefix}${index + 1} · ${m.kinds[kind]}`}
          </Link>
          {question}
          <Disclosure summary={m.answer}>{answer}</Disclosure>
        </div>
      ))}
    </section>
  );
}

async function ChapterGroup({ chapter, locale }: { chapter: Chapter; locale: Locale }) {
  const number = chapterNumber(chapter);
  return (
    <Group
      id={`in-${chapter.slug}`}
      title={`${number}. ${chapter.title[locale]}`}
      prefix={`${number}.`}
      tasks={await tasksOf(chapter, locale)}
    />
  );
}

export function TaskList(): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const mysteries = MYSTERIES.map(({ id, title, answer, chapter }): Task => ({
    kind: 'mystery',
    href: `/reference/mysteries/#${id}`,
    question: <p>{title[locale]}</p>,
    answer: (
      <p>
        {answer[locale]} <ChapterLink slug={chapter} />
      </p>
    ),
  }));
  return (
    <>
      <ul className="exercise-index-contents">
        {CHAPTERS.map((chapter) => (
          <li key={chapter.slug}>
            <a
              href={`#in-${chapter.slug}`}
            >{`${chapterNumber(chapter)}. ${chapter.title[locale]}`}</a>
          </li>
        ))}
        <li>
          <a href="#mysteries">{m.mysteries}</a>
        </li>
      </ul>
      {/* A checkbox would be disabled without JavaScript. The style sheet does the rest. */}
      <details className="disclosure all-answers">
        <summary>{m.allAnswers}</summary>
      </details>
      {CHAPTERS.map((chapter) => (
        <ChapterGroup key={chapter.slug} chapter={chapter} locale={locale} />
      ))}
      <Group id="mysteries" title={m.mysteries} prefix="M" tasks={mysteries} />
    </>
  );
}
