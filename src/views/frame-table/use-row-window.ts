import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
} from 'react';

export const ROW_PIXELS = 28;
/** Well under the tallest element that browsers lay out: 17 million pixels in Firefox. */
const MOST_SCROLL_PIXELS = 6_000_000;

interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The position of the first row shown. */
  top: number;
  setTop: (top: number) => void;
  /** How far the scroller must be able to scroll. */
  scrollPixels: number;
  onScroll: () => void;
}

/**
 * Which rows of a long list are shown. The row is the truth and the scroll bar follows it, since in
 * a very long list a row has less of the bar than its own height.
 */
export function useRowWindow(count: number, shown: number): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const settledPixels = useRef(0);
  const [wanted, setTop] = useState(0);
  const lastTop = Math.max(0, count - shown);
  const clamp = (row: number): number => Math.max(0, Math.min(row, lastTop));
  const exactTop = clamp(wanted);
  const scrollPixels = Math.min(lastTop * ROW_PIXELS, MOST_SCROLL_PIXELS);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const pixels = lastTop > 0 ? (exactTop / lastTop) * scrollPixels : 0;
    // Setting it for no reason would stop a fling.
    if (Math.abs(element.scrollTop - pixels) >= 1) element.scrollTop = pixels;
    settledPixels.current = element.scrollTop;
  }, [exactTop, lastTop, scrollPixels]);

  // Left to the browser, one notch of the wheel would pass more rows than are shown.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (scrollPixels < MOST_SCROLL_PIXELS || event.ctrlKey || event.shiftKey) return;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    const rows = event.deltaY * ([1 / ROW_PIXELS, 1, shown][event.deltaMode] ?? 1);
    if (clamp(exactTop + rows) === exactTop) return;
    event.preventDefault();
    setTop((row) => clamp(clamp(row) + rows));
  });
  useEffect(() => {
    const element = scroller.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  function onScroll(): void {
    const pixels = scroller.current?.scrollTop ?? 0;
    if (pixels === settledPixels.current || scrollPixels === 0) return;
    settledPixels.current = pixels;
    setTop((pixels / scrollPixels) * lastTop);
  }

  return { scroller, top: Math.round(exactTop), setTop, scrollPixels, onScroll };
}
