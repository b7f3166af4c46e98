import {
  lazy,
  useState,
  Suspense,
  useDeferredValue,
  useEffect,
  type ComponentType,
  type ReactNode,
  type RefObject,
} from 'react';
import { useIsHydrated, DisabledUntilHydrated } from '../../../ui/controls/hydration.tsx';

/**
 * A component that is fetched when first drawn, so that a chapter's first figure need not wait
 * for it.
 */
export function lazyView<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}

/**
 * Props for an element whose pre-rendered content React is to leave as it is. This is how a page
 * hydrates without running the engine for figures that nobody has scrolled to.
 */
export const KEEP_PRERENDERED = {
  dangerouslySetInnerHTML: { __html: '' },
  suppressHydrationWarning: true,
} as const;

/** Whether this component took over pre-rendered HTML, and so has some to keep. */
export function useHasPrerendered(): boolean {
  return useState(!useIsHydrated() && !import.meta.env.SSR)[0];
}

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
          // Once wanted it may be out of date, so it is inert: its link to the lab could
          // open the wrong run.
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

/** Far enough ahead that a figure is live by the time it scrolls in. */
const NEAR = '400px';

/** Whether the element is in the viewport, and whether it has ever been near it. */
export function useNearness(ref: RefObject<Element | null>): {
  isInView: boolean;
  wasNear: boolean;
} {
  const [isInView, setInView] = useState(false);
  const [wasNear, setWasNear] = useState(false);
  useEffect(() => {
    const observers = [
      new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting)),
      new IntersectionObserver(
        (entries) => setWasNear((was) => was || entries.some((entry) => entry.isIntersecting)),
        { rootMargin: NEAR },
      ),
    ];
    for (const observer of observers) if (ref.current) observer.observe(ref.current);
    return () => observers.forEach((observer) => observer.disconnect());
  }, [ref]);
  return { isInView, wasNear };
}
