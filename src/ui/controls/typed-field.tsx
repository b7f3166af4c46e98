import { useId, type ReactNode } from 'react';
import { parseTypedNumber, useDraft } from './typed-input.ts';

interface FieldProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  value: Value;
  onChange: (value: Value) => void;
  unit?: string;
}

export function TextField(props: FieldProps<string> & { inputMode?: 'decimal' }): ReactNode {
  const id = useId();
  const { input, fault } = useDraft(props.value, props.onChange);
  return (
    <div className="typed-field">
      <label htmlFor={id} className={props.hideLabel ? 'visually-hidden' : 'field-label'}>
        {props.label}
      </label>
      <input
        id={id}
        type="text"
        inputMode={props.inputMode}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        aria-describedby={fault && `${id}-fault`}
        {...input}
      />
      {props.unit && <span className="slider-unit">{props.unit}</span>}
      {fault && (
        <span id={`${id}-fault`} role="alert">
          {fault}
        </span>
      )}
    </div>
  );
}

export function NumberField({
  min = -Number.MAX_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
  ...props
}: FieldProps<number> & { min?: number; max?: number }): ReactNode {
  return (
    <TextField
      {...props}
      inputMode="decimal"
      value={String(Number(props.value.toPrecision(10)))}
      onChange={(text) => props.onChange(parseTypedNumber(text, min, max))}
    />
  );
}
