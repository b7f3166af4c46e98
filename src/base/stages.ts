/** The kinds of work in a frame. Each keeps one colour in every view and in the prose. */
export const STAGES = [
  'host',
  'sleep',
  'input',
  'server',
  'client',
  'render',
  'sound',
  'load',
] as const;
export type Stage = (typeof STAGES)[number];
