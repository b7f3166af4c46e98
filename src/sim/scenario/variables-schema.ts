import * as v from 'valibot';
import { readValue } from '../../engine/console/values.ts';
import { isVariableName, VARIABLE_NAMES, type Variables } from '../../engine/console/variables.ts';
import { nearest } from '../../i18n/nearest.ts';
import type { InputError } from '../../i18n/input-error.ts';
import { scenarioError } from './messages.ts';

/** Makes the error, once it is known whose `cvars` these are. */
export type Refusal = (field: string) => InputError;

type TypedVariables = { [Name in keyof Variables]?: number | boolean | string };

/** Names in any letter case, and values as the console would take them: 1, "1" or true. */
function readVariables(given: object): Partial<Variables> | Refusal {
  const cvars: Partial<Variables> = {};
  for (const [typedName, typed] of Object.entries(given) as [string, unknown][]) {
    const name = typedName.trim().toLowerCase();
    if (typed === undefined) continue;
    if (!isVariableName(name)) {
      return (field) =>
        scenarioError(field, (m) => m.unknownVariable(typedName, nearest(name, VARIABLE_NAMES)));
    }
    if (name in cvars) return (field) => scenarioError(field, (m) => m.givenTwice(name));
    const plain = typeof typed === 'boolean' ? Number(typed) : typed;
    const text =
      typeof plain === 'string' || typeof plain === 'number'
        ? String(plain)
        : JSON.stringify(plain);
    const value = readValue(name, text);
    if (typeof value !== 'number')
      return (field) => scenarioError(`${field}.${name}`, (_, locale) => value[locale]);
    cvars[name] = value;
  }
  return cvars;
}

export const variablesSchema = v.pipe(
  v.custom<TypedVariables>(
    (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
  ),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const result = readVariables(dataset.value);
    if (typeof result !== 'function') return result;
    addIssue({ input: result });
    return NEVER;
  }),
);
