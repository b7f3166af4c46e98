import { distance } from 'fastest-levenshtein';
import { keysOf } from '../base/keys.ts';
import { misuse } from './messages.ts';

const PARTS = ['server', 'client', 'plugins'];
/** Shorter hook names are checked for letter case only: `pick` is likelier a game's own method than a typo for `tick`. */
const MIN_CHECKED_NAME = 10;
const MAX_TYPO_EDITS = 2;

/** In plain JavaScript, a game of the wrong shape would otherwise be ignored in silence. */
export function checkParts(parts: unknown): void {
  if (parts instanceof Promise) throw misuse((m) => m.gameIsAsync);
  if (typeof parts !== 'object' || parts === null) throw misuse((m) => m.noParts);
  const holdsAPart = PARTS.some((part) => part in parts);
  if (!holdsAPart && namesOn(parts).length > 0) throw misuse((m) => m.noParts);
}

/** Binds each hook, because the host's copy by spread would lose a class's methods and their `this`. */
export function bindHooks<Given extends object>(
  part: string,
  all: Record<keyof Given, unknown>,
  given: Given | undefined,
): Partial<Given> {
  const bound: Partial<Given> = {};
  if (!given) return bound;
  const otherNames = namesOn(given).filter((name) => !(name in all));
  for (const name of keysOf(all)) {
    const hook = given[name];
    if (typeof hook === 'function') {
      bound[name] = hook.bind(given);
      continue;
    }
    const typo = otherNames.find(
      (typed) => isTypoFor(name, typed) && typeof Reflect.get(given, typed) === 'function',
    );
    if (typo) throw misuse((m) => m.misspeltHook(part, typo, name));
  }
  return bound;
}

function isTypoFor(hook: string, typed: string): boolean {
  const edits = hook.length < MIN_CHECKED_NAME ? 0 : MAX_TYPO_EDITS;
  return distance(hook.toLowerCase(), typed.toLowerCase()) <= edits;
}

/** The object's property names, inherited ones included. */
function namesOn(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return [...own, ...namesOn(Object.getPrototypeOf(object))];
}
