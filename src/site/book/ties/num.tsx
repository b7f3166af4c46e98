import type { ReactNode } from 'react';
import { formatNumber } from '../../../i18n/format.ts';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { textOf, type Values } from '../figure/controls.ts';
import type { AnyFigure } from '../figure/figure-definition.ts';
import { useFigure } from '../figure/figure-state.tsx';
import { KEEP_PRERENDERED, useHasPrerendered } from '../figure/prerendered.ts';

interface NumProps {
  of: AnyFigure;
  name: string;
  /** Fixes the number: it is that of the opening state with these changes, whatever the reader does. */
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
