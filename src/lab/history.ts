import type { LabPlace, Work } from './state.ts';

const MAX_UNDO_STEPS = 100;

/** One thing that the reader did. */
export interface Step {
  /** Larger for a later step. */
  id: number;
  /** Passing such a step returns to a place. Undoing a slider leaves the zoom alone. */
  movesView: boolean;
  /** These two are as the step was last left. Those of the current step are in the lab's state. */
  work: Work;
  place: LabPlace;
}

/** What Undo and Redo walk through. Each step is an entry for the browser's Back and Forward too. */
export interface History {
  steps: readonly Step[];
  index: number;
  nextId: number;
  /** The drag that made the current step, while it lasts. */
  gesture?: string;
}

export type Departure = Pick<Step, 'work' | 'place'>;

export const currentStep = ({ steps, index }: History): Step => steps[index]!;

export function startHistory(work: Work): History {
  return { steps: [{ id: 0, movesView: false, work, place: {} }], index: 0, nextId: 1 };
}

export function travel(history: History, left: Departure, index: number): History {
  const steps = history.steps.with(history.index, { ...currentStep(history), ...left });
  return { steps, index, nextId: history.nextId };
}

/** The history after a change of the work. The changes of one gesture are one step. */
export function record(
  history: History,
  left: Departure,
  { work, movesView = false, gesture }: { work: Work; movesView?: boolean; gesture?: string },
): History {
  if (gesture !== undefined && gesture === history.gesture) return history;
  const { steps, index, nextId } = travel(history, left, history.index);
  const past = steps.slice(0, index + 1).slice(-MAX_UNDO_STEPS);
  const step = { id: nextId, movesView, work, place: left.place };
  return { steps: [...past, step], index: past.length, nextId: nextId + 1, gesture };
}

export function forgetOtherSteps(history: History): History {
  return { ...history, steps: [currentStep(history)], index: 0 };
}

/** Where to look on arriving at a step, if any step on the way there moved the view. */
export function placeOnArrival({ steps, index }: History, target: number): LabPlace | undefined {
  const passed = steps.slice(Math.min(index, target) + 1, Math.max(index, target) + 1);
  return passed.some(({ movesView }) => movesView) ? steps[target]!.place : undefined;
}
