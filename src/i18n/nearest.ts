import { closest, distance } from 'fastest-levenshtein';

/** A longer name is not a typo, and would be slow to compare. */
const MAX_NAME_LENGTH = 64;

/** The known name that `typed` most likely meant, or null if none is close. */
export function nearest(typed: string, known: readonly string[]): string | null {
  if (typed.length > MAX_NAME_LENGTH || known.length === 0) return null;
  const folded = typed.normalize('NFKC').trim().toLowerCase();
  const names = known.map((name) => name.toLowerCase());
  const best = closest(folded, names);
  const close = distance(folded, best) <= Math.max(2, folded.length / 3);
  const candidates = close
    ? [best]
    : names.filter(
        (name) => folded.length >= 3 && (name.includes(folded) || folded.includes(name)),
      );
  const index = names.indexOf(closest(folded, candidates));
  return known[index] ?? null;
}
