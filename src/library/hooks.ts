import { distance } from 'fastest-levenshtein';
import { keysOf } from '../base/keys.ts';
import { nearest } from '../i18n/nearest.ts';
import { misuse } from './messages.ts';

const PARTS = ['server', 'client', 'plugins'];
/** Shorter hook names are checked for letter case only: `pick` is likelier a game's own method than a typo for `tick`. */
const MIN_CHECKED_NAME = 10;
const MAX_TYPO_EDITS = 2;

/** In plain JavaScript, a game of the wrong shape would otherwise be ignored in silence. */
export function checkParts(parts: unknown): void {
  if (isThenable(parts)) throw misuse((m) => m.gameIsAsync);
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
  checkSpelling(part, Object.keys(all), given);
  for (const name of keysOf(all)) {
    const hook = given[name];
    if (typeof hook !== 'function') continue;
    if (Reflect.get(hook, Symbol.toStringTag) === 'AsyncFunction')
      throw misuse((m) => m.hookIsAsync(part, name));
    bound[name] = ((...values: unknown[]): unknown => {
      const result: unknown = hook.apply(given, values);
      if (!isThenable(result)) return result;
      // The caller gets the refusal. A rejection that nobody handles would end their process too.
      Promise.resolve(result).catch(() => {});
      throw misuse((m) => m.hookIsAsync(part, name));
    }) as Given[typeof name];
  }
  return bound;
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}

/** A method counts as misspelt if its nearest hook is close to it, and is not given. */
function checkSpelling(part: string, hooks: string[], given: object): void {
  const isMethod = (name: string): boolean => typeof Reflect.get(given, name) === 'function';
  for (const typed of namesOn(given)) {
    const hook = nearest(typed, hooks);
    if (hook && isTypoFor(hook, typed) && !isMethod(hook) && isMethod(typed))
      throw misuse((m) => m.misspeltHook(part, typed, hook));
  }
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
