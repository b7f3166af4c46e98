import { useRef, type ReactNode } from 'react';
import type { LessonId } from '../../../features/exercises/lessons.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { FigureBoundary } from '../figure/figure-boundary.tsx';
import { Dormant, lazyView, useNearness } from '../figure/lazy.tsx';

const Workbench = lazyView(
  async () => (await import('../../../features/exercises/workbench.tsx')).Workbench,
);

const TITLE = { en: 'Write it', zh: '动手写' };

/** A task in the prose (the children), over an editor that is fetched when the reader nears it. */
export function Exercise({ id, children }: { id: LessonId; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { isInView, wasNear } = useNearness(ref);
  return (
    <div ref={ref} id={`write-${id}`} className="task exercise">
      <span className="eyebrow">{TITLE[useLocale()]}</span>
      {children}
      <div data-search-ignore="">
        <Dormant isWanted={wasNear}>
          <FigureBoundary attempt={id}>
            <Workbench id={id} isInView={isInView} />
          </FigureBoundary>
        </Dormant>
      </div>
    </div>
  );
}
