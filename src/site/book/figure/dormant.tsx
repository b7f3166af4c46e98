import { Suspense, useDeferredValue, type ReactNode } from 'react';
import { DisabledUntilHydrated } from '../../../ui/controls/hydration.tsx';
import { KEEP_PRERENDERED, useHasPrerendered } from './prerendered.ts';

interface DormantProps {
  isWanted: boolean;
  className?: string;
  children: ReactNode;
}

/** Shows its pre-rendered HTML until it is wanted, and then until all the code it needs has come. */
export function Dormant({ isWanted, className, children }: DormantProps): ReactNode {
  // A deferred render that suspends leaves the page as it is, rather than showing a fallback.
  const isAsleep = useDeferredValue(useHasPrerendered() && !isWanted);
  return (
    <Suspense>
      <DisabledUntilHydrated disabled={isAsleep}>
        {isAsleep ? (
          // Once wanted it may be out of date, and a click on an old link would open the wrong run.
          <div key="asleep" className={className} inert={isWanted} {...KEEP_PRERENDERED} />
        ) : (
          <div key="awake" className={className} data-live={import.meta.env.SSR ? undefined : ''}>
            {children}
          </div>
        )}
      </DisabledUntilHydrated>
    </Suspense>
  );
}
