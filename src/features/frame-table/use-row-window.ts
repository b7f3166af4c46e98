import { useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { scaleLinear, type ScaleLinear } from 'd3';
import { clamp } from '../../base/clamp.ts';

interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The position of the first row shown. */
  top: number;
  setTop: (top: number) => void;
  /** How far the scroller must be able to scroll. */
  scrollPixels: number;
  onScroll: () => void;
}

/** Which rows of a long list are shown. The top row is the state, and the scroll bar follows it. */
export function useRowWindow(count: number, shown: number): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const settledPixels = useRef(0);
  const [wanted, setTop] = useState(0);
  const range = useMemo(() => new ScrollRange(Math.max(0, count - shown)), [count, shown]);
  const exactTop = range.clamp(wanted);

  // When the list shrinks the browser scrolls it back. That must not count as the reader's scrolling.
  useLayoutEffect(() => {
    settledPixels.current = scroller.current?.scrollTop ?? 0;
  }, [range]);

  useLayoutEffect(() => {
    // The element's own offset is not used: it may include a scroll whose event has not fired yet.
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

export const ROW_PIXELS = 28;
/** Well under the tallest element that browsers lay out: 17 million pixels in Firefox. */
const MAX_SCROLL_PIXELS = 6_000_000;
/** Tells a step from a jump: a wheel or a fling moves less per event, a dragged thumb more. */
const MAX_STEP_PIXELS = 4000;
/** This much at each end is not compressed, so that the scroller and the rows end together. */
const END_PIXELS = 100_000;
/** How far the scroller may drift, about three pixels of its thumb. Correcting it stops a fling. */
const MAX_DRIFT_PIXELS = END_PIXELS / 2;

/**
 * How a scroller's offset and the first row shown follow each other. A very long list is compressed
 * to fit the scroller. A jump then goes to its share of the list, but a step still moves the rows by
 * its own length, whatever made it: a wheel, a finger, a key or the scroll bar's arrows.
 */
export class ScrollRange {
  readonly lastTop: number;
  /** How far the scroller must be able to scroll. */
  readonly pixels: number;
  private readonly isCompressed: boolean;
  private readonly offsetOf: ScaleLinear<number, number>;

  constructor(lastTop: number) {
    const pixels = Math.min(lastTop * ROW_PIXELS, MAX_SCROLL_PIXELS);
    const endRows = END_PIXELS / ROW_PIXELS;
    this.lastTop = lastTop;
    this.pixels = pixels;
    this.isCompressed = pixels < lastTop * ROW_PIXELS;
    this.offsetOf = this.isCompressed
      ? scaleLinear(
          [0, endRows, lastTop - endRows, lastTop],
          [0, END_PIXELS, pixels - END_PIXELS, pixels],
        )
      : scaleLinear([0, 1], [0, ROW_PIXELS]);
  }

  clamp(top: number): number {
    return clamp(top, 0, this.lastTop);
  }

  topAfterScroll(top: number, fromPixels: number, toPixels: number): number {
    const movedPixels = toPixels - fromPixels;
    return Math.abs(movedPixels) > MAX_STEP_PIXELS
      ? this.clamp(this.offsetOf.invert(toPixels))
      : this.clamp(this.clamp(top) + movedPixels / ROW_PIXELS);
  }

  /** Where the scroller must be put to stand for `top`, or null if it is near enough. */
  correction(top: number, offsetPixels: number): number | null {
    const wanted = this.offsetOf(top);
    const mayDrift = this.isCompressed && Math.min(wanted, this.pixels - wanted) > END_PIXELS;
    return Math.abs(offsetPixels - wanted) < (mayDrift ? MAX_DRIFT_PIXELS : 1) ? null : wanted;
  }
}
