import { useState, type ComponentProps } from 'react';
import { InputError } from '../../i18n/input-error.ts';
import { useLocale } from '../locale/locale.tsx';

interface Draft {
  input: ComponentProps<'input'>;
  fault: string | undefined;
  drop: () => void;
}

/** Text that counts on Enter or on leaving the box. It stays if `commit` throws an `InputError`. */
export function useDraft(shown: string, commit: (text: string) => void): Draft {
  const locale = useLocale();
  const [text, setText] = useState<string>();
  const [fault, setFault] = useState<InputError>();

  function drop(): void {
    setText(undefined);
    setFault(undefined);
  }

  function finish(): void {
    try {
      if (text !== undefined && text !== shown) commit(text);
      drop();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error);
    }
  }

  const input: Draft['input'] = {
    value: text ?? shown,
    'aria-invalid': fault !== undefined,
    onChange: (event) => setText(event.target.value),
    onBlur: finish,
    onKeyDown(event) {
      if (event.nativeEvent.isComposing) return;
      if (event.key === 'Enter') finish();
      if (event.key === 'Escape') drop();
    },
  };
  return { input, fault: fault?.text[locale], drop };
}
