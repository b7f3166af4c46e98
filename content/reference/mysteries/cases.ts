import { everyoneStops } from './cases/everyone-stops.ts';
import { fastClock } from './cases/fast-clock.ts';
import { freeze } from './cases/freeze.ts';
import { halfThePackets } from './cases/half-the-packets.ts';
import { missingFrames } from './cases/missing-frames.ts';
import { treacle } from './cases/treacle.ts';
import type { Case } from './define-case.ts';
import type { MysteryId } from './mysteries.ts';

export const CASES = {
  freeze,
  treacle,
  'half-the-packets': halfThePackets,
  'missing-frames': missingFrames,
  'everyone-stops': everyoneStops,
  'fast-clock': fastClock,
} satisfies Record<MysteryId, Case>;
