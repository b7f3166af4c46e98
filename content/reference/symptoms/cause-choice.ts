import { keysOf } from '../../../src/base/keys.ts';
import { localize, type Locale } from '../../../src/i18n/catalogue.ts';
import { choice, type ChoiceControl } from '../../../src/site/book/figure/controls.ts';
import { messages } from './messages.ts';

/** A symptom's one control. It opens on the first of its causes. */
export function causeChoice<Cause extends string>(
  causes: Partial<Record<Cause, unknown>>,
  names: Record<Locale, { causes: Record<Cause, string> }>,
): ChoiceControl<Cause> {
  const options = keysOf(causes).map((value) => ({
    value,
    label: localize(names, (m) => m.causes[value]),
  }));
  return choice({ label: localize(messages, (m) => m.cause), initial: options[0]!.value, options });
}
