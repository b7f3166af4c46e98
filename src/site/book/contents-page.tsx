import type { ReactNode } from 'react';
import { useMessages } from '../../ui/locale/locale.tsx';
import { ChapterList } from './chapter-list.tsx';
import { messages } from './messages.ts';

export default function ContentsPage(): ReactNode {
  const m = useMessages(messages);
  return (
    <>
      <h1>{m.contents}</h1>
      <p className="lede">{m.contentsLede}</p>
      <ChapterList headingLevel={2} />
    </>
  );
}
