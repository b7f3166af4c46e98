import { useEffect, useState, type RefObject } from 'react';

/** Far enough ahead that a figure is live by the time it scrolls in. */
const NEAR = '400px';

/** Whether the element is in or near the viewport, and whether it ever has been. */
export function useNearness(ref: RefObject<Element | null>): { isNear: boolean; wasNear: boolean } {
  const [nearness, setNearness] = useState({ isNear: false, wasNear: false });
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const isNear = entries.at(-1)?.isIntersecting ?? false;
        setNearness(({ wasNear }) => ({ isNear, wasNear: wasNear || isNear }));
      },
      { rootMargin: NEAR },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return nearness;
}
