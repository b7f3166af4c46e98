import { f32 } from '../arithmetic.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { findCommand } from './commands.ts';
import { helpText, unknownName } from './help.ts';
import { tokenize } from './tokenize.ts';
import { readValue } from './values.ts';
import { isVariableName, type VariableName } from './variables.ts';

/** The text runs in the next run pass, after that frame's ticks have been sliced. */
export function queueCommand(host: Host, text: string): void {
  host.commandQueue.push(text);
}

export function executeCommands(host: Host): void {
  if (host.commandQueue.length === 0) return;
  host.begin(Span.Commands);
  const assigned = new Set<VariableName>();
  const texts = host.commandQueue.splice(0).reverse();
  try {
    for (let text; (text = texts.pop()) !== undefined;) {
      for (const words of tokenize(text)) executeStatement(host, words, assigned);
    }
  } finally {
    // If a game's hook throws, the later commands wait for the next frame.
    host.commandQueue = [...texts.reverse(), ...host.commandQueue];
  }
  host.afterCommands?.(assigned);
  host.end();
}

function executeStatement(
  host: Host,
  [first = '', ...words]: string[],
  assigned: Set<VariableName>,
): void {
  const name = first.toLowerCase();
  const argument = words[0]?.toLowerCase() ?? '';
  if (name === 'help') return host.print('info', helpText(argument, host.cvars));
  if (isVariableName(name)) return showOrSetVariable(host, name, words, assigned);

  const command = findCommand(name);
  if (!command) return host.print('warning', unknownName(first));
  if (!command.argument) return command.run(host, words.join(' '));
  if (argument !== '') return command.run(host, argument);
  host.say('warning', (m) => m.usage(`${name} <${command.argument}>`));
}

function showOrSetVariable(
  host: Host,
  name: VariableName,
  words: string[],
  assigned: Set<VariableName>,
): void {
  if (words.length === 0) return host.print('info', helpText(name, host.cvars));
  const value = readValue(name, words.join(' '));
  if (typeof value !== 'number') return host.print('warning', value);
  host.cvars[name] = f32(value);
  assigned.add(name);
}
