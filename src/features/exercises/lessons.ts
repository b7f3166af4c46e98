import type { Lesson, LessonFrame } from './lesson.ts';
import { accumulator } from './lessons/accumulator.ts';
import { clamp } from './lessons/clamp.ts';
import { delta } from './lessons/delta.ts';
import { fixedStep } from './lessons/fixed-step.ts';
import { interpolation } from './lessons/interpolation.ts';
import { limiter } from './lessons/limiter.ts';
import { replay } from './lessons/replay.ts';
import { rewind } from './lessons/rewind.ts';
import { stamps } from './lessons/stamps.ts';

/** An id is an anchor and the key of a saved draft, so it stays once published. */
export const LESSONS = {
  'fixed-step': fixedStep,
  accumulator,
  clamp,
  interpolation,
  limiter,
  replay,
  delta,
  rewind,
  stamps,
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof LESSONS;

/** The frames of each trial, with the code as the reader first sees it. */
export function runStarter({ trials, loadStarter }: Lesson): LessonFrame[][] {
  return trials.map((trial) => [...trial.run(loadStarter)]);
}
