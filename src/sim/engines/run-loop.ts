import { localize } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import type { Load, MachineLoad, ReplayedLoad } from './load.ts';
import { LoopRecorder, type LoopRun, type LoopModel } from './loop-run.ts';
import { simMessages } from '../messages.ts';
import { MODELS, type ModelId } from './models.ts';

const MAX_MACHINE_FRAMES = 5_000_000;
// Far below any clock's resolution, and far above the rounding of a sum of frame times.
const ROUNDING_SLACK = 1e-9;

/** Runs a load through one of the other engines, with that engine's defaults. */
export function runModel(id: ModelId, load: Load): LoopRun {
  const maxFps = 'frameTimes' in load ? 0 : (load.maxFps ?? 0);
  return runLoop(MODELS[id].create(maxFps), load);
}

/** Steps are counted, not executed, so a frame that owes a million costs the same as any other. */
export function runLoop(loop: LoopModel, load: Load): LoopRun {
  return 'frameTimes' in load ? replay(loop, load) : runOnMachine(loop, load);
}

/** A loop whose limiter is still waiting skips the recorded frame, so all loops share one wall clock. */
function replay(loop: LoopModel, { frameTimes }: ReplayedLoad): LoopRun {
  const recorder = new LoopRecorder(frameTimes.length);
  let now = 0;
  let elapsed = 0;
  for (let index = 0; index < frameTimes.length; index++) {
    now += frameTimes[index]!;
    elapsed += frameTimes[index]!;
    if (now + ROUNDING_SLACK < (loop.earliestStart?.() ?? 0)) continue;
    recorder.add(now, loop.frame(elapsed, now));
    elapsed = 0;
  }
  return recorder.finish();
}

function runOnMachine(loop: LoopModel, load: MachineLoad): LoopRun {
  const { duration, frameCost, stepCost, oversleep = 0 } = load;
  const recorder = new LoopRecorder(maxFrames(load));
  const hitches = (load.hitches ?? []).toSorted((a, b) => b.time - a.time);
  let previous = 0;
  let ready = frameCost;
  for (;;) {
    const allowed = loop.earliestStart?.() ?? 0;
    const now = allowed > ready ? allowed + (loop.spins ? 0 : oversleep) : ready;
    if (now > duration) return recorder.finish();
    const result = loop.frame(now - previous, now);
    // The steps of this frame lengthen it, and so decide how many the next one owes.
    ready = now + frameCost + result.steps * stepCost;
    while (now >= (hitches.at(-1)?.time ?? Infinity)) ready += hitches.pop()!.duration;
    recorder.add(now, result);
    previous = now;
  }
}

function maxFrames({ duration, frameCost, stepCost, oversleep = 0 }: MachineLoad): number {
  for (const [field, value] of Object.entries({ duration, frameCost, stepCost, oversleep })) {
    if (!(value >= 0)) throw new InputError(localize(simMessages, (m) => m.notATime(field)));
  }
  const frames = Math.ceil(duration / frameCost) + 1;
  if (frames <= MAX_MACHINE_FRAMES) return frames;
  const limit = formatNumber(MAX_MACHINE_FRAMES);
  throw new InputError(localize(simMessages, (m) => m.tooManyFrames(limit)));
}
