import { localize, type Localized } from '../i18n/catalogue.ts';
import { printable } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import { sessionMessages } from './messages.ts';

export function describeError(error: unknown): Localized {
  if (error instanceof InputError) return error.text;
  const cause = printable(error instanceof Error ? error.message : String(error));
  return localize(sessionMessages, (m) => m.unexpected(cause));
}
