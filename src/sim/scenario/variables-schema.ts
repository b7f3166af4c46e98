import * as v from 'valibot';
import { readValue } from '../../engine/console/values.ts';
import { isVariableName, VARIABLE_NAMES, type Variables } from '../../engine/console/variables.ts';
import { nearest } from '../../i18n/nearest.ts';
import { scenarioError } from './messages.ts';

type TypedVariables = { [Name in keyof Variables]?: number | boolean | string };

/** Names in any letter case, and values as the console would take them: 1, "1" or true. */
function readVariables(given: object): Partial<Variables> {
  const cvars: Partial<Variables> = {};
  for (const [typedName, typed] of Object.entries(given) as [string, unknown][]) {
    const name = typedName.trim().toLowerCase();
    if (typed === undefined) continue;
    if (!isVariableName(name)) {
      throw scenarioError('cvars', (m) =>
        m.unknownVariable(typedName, nearest(name, VARIABLE_NAMES)),
      );
    }
    if (name in cvars) throw scenarioError('cvars', (m) => m.givenTwice(name));
    const plain = typeof typed === 'boolean' ? Number(typed) : typed;
    const text =
      typeof plain === 'string' || typeof plain === 'number'
        ? String(plain)
        : JSON.stringify(plain);
    const value = readValue(name, text);
    if (typeof value !== 'number')
      throw scenarioError(`cvars.${name}`, (_, locale) => value[locale]);
    cvars[name] = value;
  }
  return cvars;
}

export const variablesSchema = v.pipe(
  v.custom<TypedVariables>(
    (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
  ),
  v.transform(readVariables),
);
