/** Rounds to single precision, wherever CS:GO keeps the value in a `float`. */
export const f32: (value: number) => number = Math.fround;

/** Where the bounds cross, the upper one wins. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
