import { useState, type ComponentProps } from 'react';
import { InputError } from '../../i18n/input-error.ts';
import { useLocale } from '../locale/locale.tsx';
import { localize } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';
import { messages } from './messages.ts';

interface Draft {
  /** `data-settled` says that the box holds nothing typed, so that Ctrl+Z may undo more than its text. */
  input: ComponentProps<'input'> & { 'data-settled'?: '' };
  fault: string | undefined;
  drop: () => void;
}

/**
 * Holds typed text, and commits it on Enter or on blur. The text stays if `commit` throws an
 * `InputError`.
 */
export function useDraft(shown: string, commit: (text: string) => void): Draft {
  const locale = useLocale();
  const [text, setText] = useState<string>();
  const [fault, setFault] = useState<InputError>();

  function drop(): void {
    setText(undefined);
    setFault(undefined);
  }

  // A value that changes from elsewhere, as by Undo, replaces what was typed over the old one.
  const [before, setBefore] = useState(shown);
  if (before !== shown) {
    setBefore(shown);
    drop();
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
    'data-settled': (text ?? shown) === shown ? '' : undefined,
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

/** Reads a number as people type it: a decimal comma, or an input method's wide digits, is fine. */
export function parseTypedNumber(text: string, min: number, max: number): number {
  const plain = text.normalize('NFKC').replace('。', '.').replace('−', '-').trim();
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw new InputError(localize(messages, (m) => m.ambiguousComma(quote(text))));
  }
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)) {
    throw new InputError(localize(messages, (m) => m.notANumber(quote(text))));
  }
  const value = Number(plain.replace(',', '.'));
  if (value < min || value > max) {
    const [low, high] = [formatNumber(min, 6), formatNumber(max, 6)];
    throw new InputError(localize(messages, (m) => m.outOfRange(low, high)));
  }
  return value;
}
