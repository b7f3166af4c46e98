import type { Localized } from '../../../i18n/catalogue.ts';
import type { SliderRange } from '../../../ui/controls/slider-track.ts';

/** A plain string is an identifier such as `fps_max`, the same in every edition. */
export type FigureText = string | Localized;

export interface SliderControl extends SliderRange {
  kind: 'slider';
  label: FigureText;
  initial: number;
  unit?: string;
}

interface ToggleControl {
  kind: 'toggle';
  label: FigureText;
  initial: boolean;
}

export interface ChoiceControl<Value extends string | number = string | number> {
  kind: 'choice';
  label: FigureText;
  initial: Value;
  options: readonly { value: Value; label?: FigureText }[];
}

export type Control = SliderControl | ToggleControl | ChoiceControl;
export type FigureControls = Readonly<Record<string, Control>>;
export type ValuesOf<C extends FigureControls> = { readonly [Name in keyof C]: C[Name]['initial'] };
export type Values = ValuesOf<FigureControls>;

export function slider(control: Omit<SliderControl, 'kind'>): SliderControl {
  return { kind: 'slider', ...control };
}

export function toggle(control: Omit<ToggleControl, 'kind'>): ToggleControl {
  return { kind: 'toggle', ...control };
}

export function choice<const Value extends string | number>(
  control: Omit<ChoiceControl<Value>, 'kind'>,
): ChoiceControl<Value> {
  return { kind: 'choice', ...control };
}

/** Whether a reader could set the control to this value. */
export function accepts(control: Control | undefined, value: unknown): boolean {
  switch (control?.kind) {
    case 'slider':
      return typeof value === 'number' && value >= control.min && value <= control.max;
    case 'toggle':
      return typeof value === 'boolean';
    case 'choice':
      return control.options.some((option) => option.value === value);
    default:
      return false;
  }
}

export function textOf(label: FigureText, locale: keyof Localized): string {
  return typeof label === 'string' ? label : label[locale];
}
