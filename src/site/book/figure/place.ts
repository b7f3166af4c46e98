import type { ReactNode } from 'react';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import type { CodeStep } from '../../../ui/code/stepper.tsx';
import type { PlayerState } from '../../../ui/motion/use-player.ts';
import type { AnyFigure, FigureRun, Viewing } from './define-figure.ts';

/** All that a reader can change in a figure besides its controls. Empty in the opening state. */
export interface FigurePlace extends PlayerState {
  /** See `Viewing.moves`. */
  moves?: string;
  isSlow?: boolean;
  live?: LivePlay | undefined;
}

/** A hands-on figure at one moment after the reader has taken over. */
export interface LivePlay {
  time: number;
  view: TimeRange;
  draw: (viewing: Viewing) => ReactNode;
  recording: () => Scenario;
}

/** The playhead that a link should hold. A moving figure that is still playing has none. */
export function heldShare(figure: AnyFigure, place: FigurePlace): number | undefined {
  return figure.moving && (place.isPlaying !== false || place.live) ? undefined : place.share;
}

/** How far through the figure's view a time is, from 0 to 1. */
export function shareOfTime({ view: { from, to } }: FigureRun, time: number): number {
  return Math.min(1, Math.max(0, (time - from) / (to - from)));
}

/** The middle of a step's share of the playback. Each step lasts equally long. */
export function shareOfStep(index: number, stepCount: number): number {
  return (index + 0.5) / stepCount;
}

export function stepAt(share: number, stepCount: number): number {
  return Math.min(stepCount - 1, Math.floor(share * stepCount));
}

export function startShareOf(figure: AnyFigure, run: FigureRun): number {
  return shareOfTime(run, figure.playhead?.start ?? run.view.from);
}

/** The playhead, in seconds, at a share of the playback. */
export function timeAt(
  { view: { from, to } }: FigureRun,
  steps: readonly CodeStep[] | undefined,
  share: number,
): number {
  return steps?.[stepAt(share, steps.length)]?.time ?? from + share * (to - from);
}
