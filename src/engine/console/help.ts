import { localizeLazily, type Localized } from '../../i18n/catalogue.ts';
import { nearest } from '../../i18n/nearest.ts';
import { keysOf } from '../../base/keys.ts';
import { COMMANDS, type CommandName } from './commands.ts';
import { consoleHelp, consoleMessages } from './messages.ts';
import {
  isVariableName,
  VARIABLE_NAMES,
  VARIABLES,
  type VariableName,
  type Variables,
} from './variables.ts';

export type ConsoleName = VariableName | CommandName | 'help';

export const COMMAND_NAMES: readonly (CommandName | 'help')[] = [...keysOf(COMMANDS), 'help'];
export const CONSOLE_NAMES: readonly ConsoleName[] = [...COMMAND_NAMES, ...VARIABLE_NAMES];

export function unknownName(name: string): Localized {
  return localizeLazily(consoleMessages, (m) => m.unknown(name, nearest(name, CONSOLE_NAMES)));
}

/** What `help` prints about a name, or about everything if the name is empty. */
export function helpText(topic: string, cvars: Variables): Localized {
  if (topic === '')
    return localizeLazily(consoleMessages, (m) =>
      m.index(COMMAND_NAMES.join(', '), VARIABLE_NAMES.join(', ')),
    );
  const name = CONSOLE_NAMES.find((known) => known === topic);
  if (!name) return unknownName(topic);
  const value = isVariableName(name) ? cvars[name] : NaN;
  return localizeLazily(consoleMessages, (m, locale) => {
    const heading = isVariableName(name)
      ? m.value(name, value, VARIABLES[name].initial)
      : `${name}:`;
    return `${heading} ${consoleHelp[locale][name]}`;
  });
}
