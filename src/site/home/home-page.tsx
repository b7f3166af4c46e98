import type { ReactNode } from 'react';
import { ChapterList } from '../book/chapter-list.tsx';

export default function HomePage(): ReactNode {
  return (
    <>
      <h1>Tickscope</h1>
      <ChapterList />
    </>
  );
}
