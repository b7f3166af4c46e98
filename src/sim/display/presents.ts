import type { ProcessTrace } from '../../trace/process.ts';
import type { Display } from '../scenario/schema.ts';

/** A row for each call of present on a swap chain. The waits are seconds, and add up to the whole call. */
export const PRESENTS = {
  name: 'presents',
  schema: {
    time: 'time',
    gpuStart: 'time',
    gpuEnd: 'time',
    shown: 'time',
    driverCapWait: 'f32',
    screenWait: 'f32',
    gpuWait: 'f32',
    lowLatencyWait: 'f32',
  },
} as const;

export type PresentReport = Record<keyof typeof PRESENTS.schema, number>;

export interface PresentTracer {
  present(report: PresentReport): void;
}

/** What a view needs to know of a trace's display. */
export interface Screen {
  refreshHz: number;
  gpuMs: number;
  vsync: boolean;
  vrr: boolean;
  /** Null for a mailbox. */
  framesInFlight: number | null;
}

/** Writes the display into the process's facts, so that its trace needs no scenario beside it. */
export function describeScreen({ facts }: ProcessTrace, display: Display | undefined): void {
  delete facts.refreshHz;
  if (!display) return;
  const { refreshHz, gpuMs, vsync, vrr = false, framesInFlight = null } = display;
  Object.assign(facts, { refreshHz, gpuMs, vsync: +vsync, vrr: +vrr, framesInFlight });
}

/** Null without a display. The facts may come from a file, so they are not taken on trust. */
export function screenOf({ facts }: ProcessTrace): Screen | null {
  const { refreshHz, gpuMs, vsync, vrr, framesInFlight } = facts;
  if (typeof refreshHz !== 'number' || !(refreshHz >= 1 && refreshHz <= 1000)) return null;
  if (typeof gpuMs !== 'number' || !(gpuMs >= 0 && gpuMs <= 1000)) return null;
  return {
    refreshHz,
    gpuMs,
    vsync: vsync === 1,
    vrr: vrr === 1,
    framesInFlight: typeof framesInFlight === 'number' ? framesInFlight : null,
  };
}
