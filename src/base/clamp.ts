/** If `lowest` exceeds `highest`, the result is `highest`. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
