import type { ReactNode } from 'react';
import { Segmented, Select } from '../../../ui/controls/choice.tsx';
import { Slider } from '../../../ui/controls/slider.tsx';
import { Toggle } from '../../../ui/controls/toggle.tsx';
import { useLocale } from '../../../ui/locale/locale.tsx';
import { textOf, type Control } from './controls.ts';

/** More choices than this do not fit side by side on a phone. */
const MAX_SEGMENTS = 4;

interface ControlFieldProps {
  control: Control;
  value: unknown;
  onChange: (value: Control['initial']) => void;
}

export function ControlField({ control, value, onChange }: ControlFieldProps): ReactNode {
  const locale = useLocale();
  const label = textOf(control.label, locale);
  if (control.kind === 'slider') {
    return <Slider {...control} label={label} value={Number(value)} onChange={onChange} />;
  }
  if (control.kind === 'toggle') {
    return <Toggle label={label} checked={value === true} onChange={onChange} />;
  }
  const options = control.options.map((option) => ({
    value: option.value,
    label: textOf(option.label ?? String(option.value), locale),
  }));
  const Field = options.length > MAX_SEGMENTS ? Select : Segmented;
  return (
    <Field label={label} value={value as string | number} options={options} onChange={onChange} />
  );
}
