import { useMemo, useRef, type ReactNode, type KeyboardEvent, type PointerEvent } from 'react';
import { formatNumber } from '../../../i18n/format.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { textOf, accepts, type Values } from '../figure/controls.ts';
import type { AnyFigure } from '../figure/define-figure.ts';
import { useFigure } from '../figure/figure-state.tsx';
import { KEEP_PRERENDERED, useHasPrerendered } from '../figure/lazy.tsx';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { scrollBehavior } from '../../../ui/motion/reduced-motion.ts';
import { sliderTrack } from '../../../ui/controls/slider-track.ts';

interface NumProps {
  of: AnyFigure;
  name: string;
  /** Computes the number from the initial values with these changes, whatever the reader sets. */
  at?: Values;
}

/** A number in a sentence, computed from the figure's run. */
export function Num({ of: figure, name, at }: NumProps): ReactNode {
  const locale = useLocale();
  const { isTouched, getRun } = useFigure(figure);
  const className = at ? 'computed' : 'computed computed-live';
  if (useHasPrerendered() && (at || !isTouched)) {
    return <span key="prerendered" className={className} {...KEEP_PRERENDERED} />;
  }

  function compute(): string {
    const number = figure.numbers?.[name];
    if (!number) throw new Error(`The figure "${figure.id}" has no number "${name}".`);
    const value = number(at ? figure.run({ ...figure.initial, ...at }) : getRun());
    return typeof value === 'number' ? formatNumber(value) : textOf(value, locale);
  }

  let text = '?';
  try {
    text = compute();
  } catch (error) {
    // A fault fails the build, but must not take a reader's page down.
    if (import.meta.env.SSR) throw error;
  }
  return <span className={className}>{text}</span>;
}

/** Sets a figure to its opening state with these changes, whatever the reader did before. */
export function useShow(figure: AnyFigure, changes: Values): () => void {
  const { set } = useFigure(figure);
  const refused = Object.keys(changes).find(
    (name) => !accepts(figure.controls[name], changes[name]),
  );
  if (refused) throw new Error(`The figure "${figure.id}" cannot take that value of "${refused}".`);
  return () => set({ ...figure.initial, ...changes });
}

interface TryProps {
  of: AnyFigure;
  set: Values;
  children: ReactNode;
}

/** A phrase that sets a figure, and brings it into view. */
export function Try({ of: figure, set, children }: TryProps): ReactNode {
  const show = useShow(figure, set);
  const isHydrated = useIsHydrated();
  return (
    <a
      className="try"
      // Before hydration a link would lead to the figure without setting it.
      href={isHydrated ? `#${figure.id}` : undefined}
      onClick={(event) => {
        event.preventDefault();
        show();
        const frame = document.getElementById(figure.id)?.firstElementChild;
        frame?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
      }}
    >
      {children}
    </a>
  );
}

/** How far to drag to cross the whole range. */
const RANGE_PIXELS = 400;

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** One of a figure's sliders, as a number that can be dragged inside a sentence. */
export function Drag({ of: figure, control: name }: { of: AnyFigure; control: string }): ReactNode {
  const control = figure.controls[name];
  if (control?.kind !== 'slider')
    throw new Error(`The figure "${figure.id}" has no slider "${name}".`);
  const isHydrated = useIsHydrated();
  const locale = useLocale();
  const { values, set } = useFigure(figure);
  const track = useMemo(() => sliderTrack(control), [control]);
  const grip = useRef({ xPixels: 0, yPixels: 0, position: 0, isDragging: false });
  const value = Number(values[name]);
  const position = track.positionOf(value);

  function moveTo(to: number): void {
    if (track.valueAt(to) !== value) set({ [name]: track.valueAt(to) });
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { xPixels: event.clientX, yPixels: event.clientY, position, isDragging: false };
  }

  function drag(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const rightPixels = event.clientX - grip.current.xPixels;
    // A finger that sets off up or down is about to scroll, and must leave the number alone.
    grip.current.isDragging ||=
      Math.abs(rightPixels) > Math.abs(event.clientY - grip.current.yPixels);
    if (!grip.current.isDragging) return;
    const share = rightPixels / RANGE_PIXELS;
    moveTo(grip.current.position + share * (track.last - track.first));
  }

  function press(event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    const to = steps
      ? position + steps * track.step
      : { Home: track.first, End: track.last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    moveTo(to);
  }

  return (
    <span
      className="drag"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot flow as a word of the text
      role="slider"
      tabIndex={isHydrated ? 0 : undefined}
      aria-disabled={!isHydrated}
      aria-label={textOf(control.label, locale)}
      aria-valuenow={value}
      aria-valuemin={control.min}
      aria-valuemax={control.max}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={press}
    >
      {formatNumber(value, 3)}
      <span className="drag-grip" />
    </span>
  );
}
