import type { Host } from '../../engine/host.ts';
import { localize } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';
import { LIMITS } from '../scenario/limits.ts';
import { driverMessages } from './messages.ts';

/** Call it after each step: it stops a run that has got past the estimate of its size. */
export function countWork(done: { frames: number; ticks: number }, { outer, frame }: Host): void {
  if (outer.frameCount === done.frames) return;
  done.frames = outer.frameCount;
  done.ticks += frame.ticks;
  if (done.frames > LIMITS.frames)
    throw new InputError(localize(driverMessages, (m) => m.passedFrames(LIMITS.frames)));
  if (done.ticks > LIMITS.ticks)
    throw new InputError(localize(driverMessages, (m) => m.passedTicks(LIMITS.ticks)));
}
