import type { LabPlace, TraceSource } from './state.ts';

const MAX_STEPS = 100;
/** Edits of one gesture that follow each other this closely are one step. */
const GESTURE_GAP_MS = 1000;

interface HistoryEntry {
  source: TraceSource;
  /** Kept only if the edit moved the view, so that undoing a slider leaves the zoom alone. */
  place?: LabPlace;
}

export interface Gesture {
  name: string;
  timeMs: number;
}

export interface History {
  past: readonly HistoryEntry[];
  future: readonly HistoryEntry[];
  gesture?: Gesture;
  /** Counts the steps taken in either direction. Each is an entry for the browser's Back. */
  serial: number;
}

export const NO_HISTORY: History = { past: [], future: [], serial: 0 };

/** The history after an edit has replaced `left`. */
export function record(history: History, left: HistoryEntry, gesture?: Gesture): History {
  const last = history.gesture;
  if (gesture && last?.name === gesture.name && gesture.timeMs - last.timeMs < GESTURE_GAP_MS)
    return { ...history, gesture };
  const past = [...history.past, left].slice(-MAX_STEPS);
  return { past, future: [], gesture, serial: history.serial + 1 };
}

/** The history after leaving `left` for the newest step of the past or of the future. */
export function travel(history: History, towards: 'past' | 'future', left: HistoryEntry): History {
  const { past, future } = history;
  const serial = history.serial + 1;
  return towards === 'past'
    ? { past: past.slice(0, -1), future: [...future, left], serial }
    : { past: [...past, left], future: future.slice(0, -1), serial };
}

/** The history after falling back from `left` to `source`. One undo or redo reaches `left` again. */
export function backTo(history: History, source: TraceSource, left: HistoryEntry): History {
  if (history.future.at(-1)?.source === source) return travel(history, 'future', left);
  const isLastStep = history.past.at(-1)?.source === source;
  return travel(isLastStep ? history : record(history, { source }), 'past', left);
}
