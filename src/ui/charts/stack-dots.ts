export interface StackedDot {
  at: number;
  /** 0 stands on the floor. */
  level: number;
}

/** Each dot keeps its place on the axis, and takes the lowest level at which it covers no other. */
export function stackDots(places: readonly number[], radius: number): StackedDot[] {
  const lastAtLevel: number[] = [];
  return places
    .toSorted((a, b) => a - b)
    .map((at) => {
      const free = lastAtLevel.findIndex((last) => at - last >= 2 * radius);
      const level = free < 0 ? lastAtLevel.length : free;
      lastAtLevel[level] = at;
      return { at, level };
    });
}
