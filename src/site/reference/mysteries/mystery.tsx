import './mystery.css';
import { useRef, type ReactNode } from 'react';
import { MYSTERIES, type MysteryId } from '../../../../content/reference/mysteries/mysteries.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { FigureBoundary } from '../../book/figure/figure-boundary.tsx';
import { Dormant, lazyView, useNearness } from '../../book/figure/lazy.tsx';
import { Heading } from '../../book/prose-elements.tsx';

const Investigation = lazyView(async () => (await import('./investigation.tsx')).Investigation);

/** A complaint (the children), over a recording that is run when the reader nears it. */
export function Mystery({ id, children }: { id: MysteryId; children: ReactNode }): ReactNode {
  const locale = useLocale();
  const ref = useRef<HTMLDivElement>(null);
  const { isInView, wasNear } = useNearness(ref);
  const mystery = MYSTERIES.find((each) => each.id === id);
  if (!mystery) throw new Error(`No mystery is named "${id}".`);
  return (
    <>
      <Heading id={id}>
        {MYSTERIES.indexOf(mystery) + 1}. {mystery.title[locale]}
      </Heading>
      <blockquote>{children}</blockquote>
      <div ref={ref} className="mystery" data-mystery={id} data-search-ignore="">
        <Dormant isWanted={wasNear}>
          <FigureBoundary attempt={id}>
            <Investigation mystery={mystery} isInView={isInView} />
          </FigureBoundary>
        </Dormant>
      </div>
    </>
  );
}
