import { worldPictures } from '../../../features/world/world-picture.ts';
import type { WorldPicture } from '../../../game/picture.ts';
import type { Frame } from '../../../sim/recording/frames.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import type { Sample } from '../../../ui/charts/strips.tsx';
import type { EngineRun } from './figure-run.ts';

export interface Still extends WorldPicture {
  frame: Frame;
}

/** The world as each frame of a stretch left it. */
export function film({ scenario, frames }: EngineRun, { from, to }: TimeRange): Still[] {
  const shown = frames.filter(({ time }) => time >= from && time <= to);
  const justAfter = shown.map(({ time }) => time + 1e-9);
  return worldPictures(scenario, justAfter).map((picture, index) => ({
    ...picture,
    frame: shown[index]!,
  }));
}

export function stillAt(stills: readonly Still[], time: number): Still {
  return stills.findLast(({ frame }) => frame.time <= time) ?? stills[0]!;
}

/** A value of each still at the start of its frame, for `Strips`. */
export function samplesOf(stills: readonly Still[], value: (still: Still) => number): Sample[] {
  return stills.map((still) => [still.frame.time, value(still)]);
}
