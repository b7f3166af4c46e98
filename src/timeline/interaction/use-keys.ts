import { useState, type DOMAttributes, type KeyboardEvent } from 'react';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';
import { stepFrom, stepsOf, type StepUnit } from '../playback/playback.ts';
import type { SpanSelection, TimelineProps } from '../options.ts';
import { extentOf, lengthOf, panView, rangeBetween, viewAround, zoomView } from '../time-range.ts';
import { outermostSpan, threadOf, walkSpans, type Walk } from './selection.ts';
import { isOnControl } from './use-gestures.ts';
import type { Navigate } from './use-navigation.ts';

const ZOOM_STEP = 1.4;
/** As a share of the view. */
const PAN_STEP = 0.12;
const MOVES = ['w', 's', 'a', 'd'];

interface KeyOptions extends TimelineProps {
  navigate: Navigate;
  /** The moment under the mouse. */
  hoverTime: number | undefined;
  onHelp: () => void;
  onEscape: () => void;
}

interface Commands {
  zoom: (steps: number) => void;
  showAll: () => void;
  fit: () => void;
}

/** The timeline's keys, which act only while the focus is in it, and the commands behind them. */
export function useKeys(options: KeyOptions): [DOMAttributes<HTMLElement>, Commands] {
  const { trace, pinned, playhead, playback, selection, selectedSpan, navigate } = options;

  function zoom(steps: number): void {
    navigate((view) => {
      const middle = (view.from + view.to) / 2;
      const time = playhead.get();
      const anchor = options.hoverTime ?? (time >= view.from && time <= view.to ? time : middle);
      return zoomView(view, ZOOM_STEP ** steps, anchor);
    });
  }

  const held = useHeldKeys((key, steps) => {
    if (key === 'w' || key === 's') return zoom(key === 'w' ? steps : -steps);
    navigate((view) => panView(view, (key === 'd' ? steps : -steps) * PAN_STEP * lengthOf(view)));
  });

  function showAll(): void {
    navigate(() => extentOf(trace, pinned?.trace));
  }

  function fit(): void {
    const span = selectedSpan ?? outermostSpan(trace, playhead.get());
    const range = selection ?? (span && { from: span.start, to: span.end });
    if (range) navigate(() => viewAround(range));
  }

  function step(unit: StepUnit, direction: 1 | -1): void {
    playback?.setPlaying(false);
    playhead.set(stepFrom(trace, playhead.get(), unit, direction));
  }

  function select(span: SpanSelection | null): void {
    if (!span) return;
    options.onSelectedSpanChange?.(span);
    if (playhead.get() < span.start || playhead.get() >= span.end) playhead.set(span.start);
  }

  function walk(direction: Walk): void {
    const thread = selectedSpan && threadOf(options, selectedSpan);
    if (thread) select(walkSpans(thread, selectedSpan, direction, playhead.get()));
    else if ((direction === 'previous' || direction === 'next') && stepsOf(trace, 'frame'))
      step('frame', direction === 'next' ? 1 : -1);
    else select(outermostSpan(trace, playhead.get()));
  }

  function selectTo(otherEnd: number): void {
    const range = rangeBetween(playhead.get(), otherEnd);
    if (lengthOf(range) > 0) options.onSelectionChange?.(range);
  }

  const actions: Partial<Record<string, () => void>> = {
    ',': () => step('frame', -1),
    '.': () => step('frame', 1),
    '<': () => step('tick', -1),
    '>': () => step('tick', 1),
    ' ': () => playback?.setPlaying(!playback.playing),
    arrowup: () => walk('up'),
    arrowdown: () => walk('down'),
    arrowleft: () => walk('previous'),
    arrowright: () => walk('next'),
    '[': () => selectTo(selection?.to ?? Math.min(options.view.to, trace.endTime)),
    ']': () => selectTo(selection?.from ?? options.view.from),
    f: fit,
    '0': showAll,
    '?': options.onHelp,
    escape: options.onEscape,
  };

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    // AltGr, which some layouts need for the brackets, arrives as Ctrl and Alt together.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (isShortcut || (key === ' ' && isOnControl(event))) return;
    if (MOVES.includes(key)) {
      if (!event.repeat) held.press(key);
    } else if (actions[key]) actions[key]();
    else return;
    event.preventDefault();
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onKeyDown,
    // macOS sends no keyup for a letter that is let go while Command is down.
    onKeyUp: (event) =>
      event.key === 'Meta' ? held.releaseAll() : held.release(event.key.toLowerCase()),
    onBlur: held.releaseAll,
  };
  return [handlers, { zoom, showAll, fit }];
}

/** A tap is one step. Held for longer than this, a key goes on smoothly. */
const HOLD_MS = 160;
const STEPS_PER_SECOND = 9;
const MAX_FRAME_MS = 100;

interface HeldKeys {
  press: (key: string) => void;
  release: (key: string) => void;
  releaseAll: () => void;
}

/** Calls `move` once when a key goes down, then on every animation frame while it is held. */
function useHeldKeys(move: (key: string, steps: number) => void): HeldKeys {
  const [held, setHeld] = useState<ReadonlyMap<string, number>>(new Map());
  useAnimationFrames(held.size > 0, (elapsedMs, nowMs) => {
    const steps = (Math.min(MAX_FRAME_MS, elapsedMs) / 1e3) * STEPS_PER_SECOND;
    for (const [key, sinceMs] of held) {
      if (steps > 0 && nowMs - sinceMs > HOLD_MS) move(key, steps);
    }
  });

  return {
    press(key) {
      const nowMs = performance.now();
      move(key, 1);
      setHeld((keys) => new Map(keys).set(key, nowMs));
    },
    release: (key) =>
      setHeld((keys) =>
        keys.has(key) ? new Map([...keys].filter(([each]) => each !== key)) : keys,
      ),
    releaseAll: () => setHeld((keys) => (keys.size > 0 ? new Map() : keys)),
  };
}
