import { Counter } from '../../engine/events/signals.ts';
import { SPANS } from '../../engine/events/spans.ts';

/** For the names that a game gives its own spans and counters. They bound what names built from ids can take. */
export const OWN_NAMES = {
  characters: 200,
  spansAsGiven: 10_000,
  /** With those whose numbers have been folded into `#`. */
  spans: 12_000,
  counters: 100,
} as const;

/** The engine's names come first in a host's list. */
export const isOwnSpan = (span: number): boolean => span >= SPANS.length;

export const isOwnCounter = (name: string): boolean => !Object.hasOwn(Counter, name);
