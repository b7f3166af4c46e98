import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Band } from '../shapes.ts';

/** The part of the tracks that is in sight, where they scroll in a pane. */
export function useScrolling(): [scroller: RefObject<HTMLDivElement | null>, visible: Band] {
  const scroller = useRef<HTMLDivElement>(null);
  const [visible, setVisible] = useState({ top: 0, height: Infinity });
  useEffect(() => {
    const element = scroller.current!;
    const measure = (): void =>
      setVisible({ top: element.scrollTop, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, []);
  return [scroller, visible];
}

/** Scrolls no further than it takes to show a band, clear of the `covered` pixels at the top. */
export function scrollToBand(scroller: HTMLElement, { top, height }: Band, covered: number): void {
  const least = top + height - scroller.clientHeight;
  scroller.scrollTop = Math.min(top - covered, Math.max(least, scroller.scrollTop));
}
