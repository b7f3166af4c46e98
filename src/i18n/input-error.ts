import type { Localized } from './catalogue.ts';

/** A fault in what a user brought. It is shown as a message, never as a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.text = text;
  }
}
