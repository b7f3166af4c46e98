import { findCommand } from '../../engine/console/commands.ts';
import { CONSOLE_NAMES, type ConsoleName } from '../../engine/console/help.ts';
import { BROKEN_LEVEL, MAP_NAMES, SAVE_NAME } from '../../game/maps.ts';

const MAX_COMPLETIONS = 6;
const ARGUMENTS = { map: [...MAP_NAMES, BROKEN_LEVEL], model: [], save: [SAVE_NAME, BROKEN_LEVEL] };

export interface Completion {
  word: string;
  /** The whole line once this completion is taken. */
  line: string;
  /** Whose help explains it. */
  topic: ConsoleName | undefined;
}

/** What the last word of a line could become: names that start with it, then names that contain it. */
export function completionsFor(line: string): Completion[] {
  const words = line
    .slice(line.lastIndexOf(';') + 1)
    .trimStart()
    .toLowerCase()
    .split(/\s+/);
  const typed = words.at(-1)!;
  const candidates = candidatesAfter(words.slice(0, -1));
  if (typed === '' && words.length === 1) return [];
  const starting = candidates.filter((word) => word.startsWith(typed));
  const containing = candidates.filter((word) => word.indexOf(typed) > 0);
  const kept = line.slice(0, line.length - typed.length);
  return [...starting, ...containing].slice(0, MAX_COMPLETIONS).map((word) => ({
    word,
    line: `${kept}${word} `,
    topic: CONSOLE_NAMES.find((name) => name === word),
  }));
}

function candidatesAfter([name, ...others]: string[]): readonly string[] {
  if (others.length > 0) return [];
  if (name === undefined || name === 'help') return CONSOLE_NAMES;
  const argument = findCommand(name)?.argument;
  return argument ? ARGUMENTS[argument] : [];
}
