import type { ReactNode } from 'react';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { scrollBehavior } from '../../../ui/motion/reduced-motion.ts';
import { accepts, type Values } from '../figure/controls.ts';
import type { AnyFigure } from '../figure/figure-definition.ts';
import { useFigure } from '../figure/figure-state.tsx';

/** Sets a figure to its opening state with these changes, whatever the reader did before. */
export function useShow(figure: AnyFigure, changes: Values): () => void {
  const { set } = useFigure(figure);
  const refused = Object.keys(changes).find(
    (name) => !accepts(figure.controls[name], changes[name]),
  );
  if (refused) throw new Error(`The figure "${figure.id}" cannot take that value of "${refused}".`);
  return () => set({ ...figure.initial, ...changes });
}

interface TryProps {
  of: AnyFigure;
  set: Values;
  children: ReactNode;
}

/** A phrase that sets a figure, and brings it into view. */
export function Try({ of: figure, set, children }: TryProps): ReactNode {
  const show = useShow(figure, set);
  const isHydrated = useIsHydrated();
  return (
    <a
      className="try"
      // Before hydration a link would lead to the figure without setting it.
      href={isHydrated ? `#${figure.id}` : undefined}
      onClick={(event) => {
        event.preventDefault();
        show();
        const frame = document.getElementById(figure.id)?.firstElementChild;
        frame?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
      }}
    >
      {children}
    </a>
  );
}
