import type { Host } from '../../engine/host.ts';
import { LIMITS } from '../limits.ts';
import { scenarioError } from '../messages.ts';

/** Call it after each step: it stops a run that has got past the estimate of its size. */
export function countWork(done: { frames: number; ticks: number }, { outer, frame }: Host): void {
  if (outer.frameCount === done.frames) return;
  done.frames = outer.frameCount;
  done.ticks += frame.ticks;
  if (done.frames > LIMITS.frames) throw scenarioError('', (m) => m.passedFrames(LIMITS.frames));
  if (done.ticks > LIMITS.ticks) throw scenarioError('', (m) => m.passedTicks(LIMITS.ticks));
}
