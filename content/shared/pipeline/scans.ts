import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import { displayedBetween } from '../../../src/sim/display/displayed-frames.ts';
import { screenOf } from '../../../src/sim/display/presents.ts';
import { readFrame } from '../../../src/sim/recording/frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { unitsWalked } from '../pan.tsx';

/** The part of a refresh that one frame fills, as shares of the screen's height. */
export interface Band {
  top: number;
  bottom: number;
  row: number;
  /** The moment of the game that the frame shows. */
  gameSeconds: number;
}

/** One refresh, from its first line until the next one begins. */
export interface Scan {
  start: number;
  end: number;
  bands: Band[];
}

/** Thinner than this, a band is only a rounding error. */
const THINNEST_SHARE = 1e-6;

/** What each refresh of a stretch shows. With variable refresh, vsync must be on too. */
export function scansOf(host: HostTrace, { from, to }: TimeRange): Scan[] {
  const { refreshHz, vrr } = screenOf(host.process)!;
  const shown = displayedBetween(host, from - 1 / refreshHz, to + 1 / refreshHz).flatMap(
    ({ row, screen }) => {
      const gameSeconds = unitsWalked(readFrame(host, row), host.tickInterval) / UNITS_PER_SECOND;
      return screen ? [{ ...screen, row, gameSeconds }] : [];
    },
  );
  if (vrr) {
    return shown
      .filter(({ start, end }) => end > from && start < to)
      .map(({ start, end, ...frame }) => ({
        start,
        end,
        bands: [{ top: 0, bottom: 1, ...frame }],
      }));
  }
  const scans: Scan[] = [];
  for (
    let count = Math.floor(from * refreshHz + THINNEST_SHARE);
    count < to * refreshHz - THINNEST_SHARE;
    count++
  ) {
    const bands = shown
      .map(({ start, end, ...frame }) => ({
        top: Math.max(0, start * refreshHz - count),
        bottom: Math.min(1, end * refreshHz - count),
        ...frame,
      }))
      .filter(({ top, bottom }) => bottom - top > THINNEST_SHARE);
    scans.push({ start: count / refreshHz, end: (count + 1) / refreshHz, bands });
  }
  return scans;
}

export const scanIndexAt = (scans: readonly Scan[], time: number): number =>
  Math.max(
    0,
    scans.findLastIndex(({ start }) => start <= time),
  );

export const tearsIn = (scans: readonly Scan[]): number =>
  scans.reduce((sum, { bands }) => sum + bands.length - 1, 0);

/** How far the game moves on from each refresh to the next, at the top of the screen. */
export const stepsIn = (scans: readonly Scan[]): number[] =>
  scans
    .slice(1)
    .map(({ bands }, index) => bands[0]!.gameSeconds - scans[index]!.bands[0]!.gameSeconds);
