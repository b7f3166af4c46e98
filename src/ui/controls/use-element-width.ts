import { createContext, useCallback, useContext, useState, type RefCallback } from 'react';

/** The width that the views inside will have, where it is known ahead: as in a pre-rendered figure. */
export const ExpectedWidth = createContext<number | undefined>(undefined);

/** Follows an element's width in CSS pixels. `fallback` stands until it has been measured. */
export function useElementWidth(fallback: number): [ref: RefCallback<Element>, width: number] {
  const [width, setWidth] = useState(useContext(ExpectedWidth) ?? fallback);
  const ref = useCallback((element: Element | null) => {
    if (!element) return undefined;
    // A hidden element measures zero: keep its last width.
    const measure = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
