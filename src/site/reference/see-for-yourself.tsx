import './reference.css';
import type { ReactNode } from 'react';
import { QUESTIONS } from '../../../content/reference/questions/questions.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { Link } from '../book/prose-elements.tsx';
import { labLink } from '../lab/sharing/link.ts';
import { ChapterLink } from './entry.tsx';
import { messages } from './messages.ts';

/** Ends an answer: its run in the lab, and the chapter that tells the whole story. */
export function SeeForYourself({ question }: { question: keyof typeof QUESTIONS }): ReactNode {
  const m = useMessages(messages);
  const { scenario, place, chapter } = QUESTIONS[question];
  return (
    <p className="further" data-search-ignore="">
      <Link href={`/${labLink(scenario, place)}`}>{m.openInLab}</Link>
      <ChapterLink slug={chapter} />
    </p>
  );
}
