/** Rounds to single precision, wherever CS:GO keeps the value in a `float`. */
export const f32: (value: number) => number = Math.fround;
