import { distance } from 'fastest-levenshtein';
import { keysOf } from '../base/keys.ts';
import { misuse } from './messages.ts';

const PARTS = ['server', 'client', 'plugins'];
/** A game has methods of its own. Near a short name such as `tick`, one of those is likelier than a slip. */
const MIN_CHECKED_NAME = 10;
const SLIP_EDITS = 2;

/** No compiler checks plain JavaScript, where a game that is never called would pass for an idle one. */
export function checkParts(parts: unknown): void {
  if (parts instanceof Promise) throw misuse((m) => m.gameIsAsync);
  if (typeof parts !== 'object' || parts === null) throw misuse((m) => m.noParts);
  const holdsAPart = PARTS.some((part) => part in parts);
  if (!holdsAPart && namesOn(parts).length > 0) throw misuse((m) => m.noParts);
}

/** The host copies the hooks, which would lose a class's methods and their `this`. */
export function bindHooks<Given extends object>(
  part: string,
  all: Record<keyof Given, unknown>,
  given: Given | undefined,
): Partial<Given> {
  const bound: Partial<Given> = {};
  if (!given) return bound;
  const strangers = namesOn(given).filter((name) => !(name in all));
  for (const name of keysOf(all)) {
    const hook = given[name];
    if (typeof hook === 'function') {
      bound[name] = hook.bind(given);
      continue;
    }
    const slip = strangers.find(
      (typed) => isSlipFor(name, typed) && typeof Reflect.get(given, typed) === 'function',
    );
    if (slip) throw misuse((m) => m.misspeltHook(part, slip, name));
  }
  return bound;
}

function isSlipFor(hook: string, typed: string): boolean {
  const edits = hook.length < MIN_CHECKED_NAME ? 0 : SLIP_EDITS;
  return distance(hook.toLowerCase(), typed.toLowerCase()) <= edits;
}

/** Its own, and those of its classes. */
function namesOn(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return [...own, ...namesOn(Object.getPrototypeOf(object))];
}
