import { useId, type ComponentProps, type ReactNode } from 'react';

interface CodeAreaProps extends Pick<
  ComponentProps<'textarea'>,
  'rows' | 'wrap' | 'placeholder' | 'onKeyDown'
> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** A labelled box for lines that a program will read, which the browser must not correct. */
export function CodeArea({ label, onChange, ...textarea }: CodeAreaProps): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <textarea
        id={id}
        wrap="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...textarea}
      />
    </>
  );
}
