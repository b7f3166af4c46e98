import { useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { ScrollRange } from './scroll-range.ts';

interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The position of the first row shown. */
  top: number;
  setTop: (top: number) => void;
  /** How far the scroller must be able to scroll. */
  scrollPixels: number;
  onScroll: () => void;
}

/** Which rows of a long list are shown. The row is the truth, and the scroll bar follows it. */
export function useRowWindow(count: number, shown: number): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const settledPixels = useRef(0);
  const [wanted, setTop] = useState(0);
  const range = useMemo(() => new ScrollRange(Math.max(0, count - shown)), [count, shown]);
  const exactTop = range.clamp(wanted);

  // A list that shrinks pulls its scroller back, which is no step of the reader's.
  useLayoutEffect(() => {
    settledPixels.current = scroller.current?.scrollTop ?? 0;
  }, [range]);

  useLayoutEffect(() => {
    // Not from the element, which may be ahead by a step whose event is yet to come.
    const pixels = range.correction(exactTop, settledPixels.current);
    if (pixels === null || !scroller.current) return;
    scroller.current.scrollTop = pixels;
    settledPixels.current = scroller.current.scrollTop;
  }, [exactTop, range]);

  function onScroll(): void {
    const [from, to] = [settledPixels.current, scroller.current?.scrollTop ?? 0];
    settledPixels.current = to;
    if (to !== from) setTop((top) => range.topAfterScroll(top, from, to));
  }

  return { scroller, top: Math.round(exactTop), setTop, scrollPixels: range.pixels, onScroll };
}
