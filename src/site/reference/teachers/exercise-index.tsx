import './exercise-index.css';
import type { ReactNode } from 'react';
import { KEEP_PRERENDERED, lazyView } from '../../book/figure/lazy.tsx';

// Making the list takes every chapter's code, so only the build does it.
const TaskList = import.meta.env.SSR
  ? lazyView<object>(async () => (await import('./task-list.tsx')).TaskList)
  : undefined;

/** Every exercise of the book, with its answer. It is plain HTML, which the browser leaves as it is. */
export function ExerciseIndex(): ReactNode {
  return (
    <div
      className="exercise-index"
      data-search-ignore=""
      {...(TaskList ? { children: <TaskList /> } : KEEP_PRERENDERED)}
    />
  );
}
