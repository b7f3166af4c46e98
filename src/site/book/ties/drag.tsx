import { useMemo, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { formatNumber } from '../../../i18n/format.ts';
import { useIsHydrated } from '../../../ui/controls/hydration.tsx';
import { sliderTrack } from '../../../ui/controls/slider-track.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { textOf } from '../figure/controls.ts';
import type { AnyFigure } from '../figure/figure-definition.ts';
import { useFigure } from '../figure/figure-state.tsx';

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
  const grip = useRef({ xPixels: 0, position: 0 });
  const value = Number(values[name]);
  const position = track.positionOf(value);

  function moveTo(to: number): void {
    if (track.valueAt(to) !== value) set({ [name]: track.valueAt(to) });
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { xPixels: event.clientX, position };
  }

  function drag(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const share = (event.clientX - grip.current.xPixels) / RANGE_PIXELS;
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
    </span>
  );
}
