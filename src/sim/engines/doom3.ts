import { wholeMilliseconds, type LoopModel } from './loop-run.ts';

// An integer quotient: the game meant to run at 60 Hz runs at 62.5.
const TIC_MS = Math.floor(1000 / 60);
const MAX_TICS = 10;

export const DOOM3_STEP = TIC_MS / 1000;

interface Doom3Options {
  /** `com_fixedTic`: above 0, every frame runs this many tics without waiting. */
  fixedTic?: number;
}

/** DOOM 3 in single player: a timer counts tics, and a frame waits for at least one. */
export function doom3({ fixedTic = 0 }: Doom3Options = {}): LoopModel {
  let latched = 0;
  return {
    earliestStart: () => (fixedTic > 0 ? 0 : (latched + 1) * DOOM3_STEP),
    frame(_frameTime, now) {
      const counted = Math.floor(wholeMilliseconds(now) / TIC_MS);
      const owed = fixedTic > 0 ? fixedTic : counted - latched;
      const steps = fixedTic > 0 ? fixedTic : Math.min(owed, MAX_TICS);
      latched = counted;
      const lost = (owed - steps) * DOOM3_STEP;
      return { steps, simulated: steps * DOOM3_STEP, interpolated: 0, lost };
    },
  };
}
