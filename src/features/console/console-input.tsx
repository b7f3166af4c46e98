import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { consoleHelp } from '../../engine/console/messages.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { findCommand } from '../../engine/console/commands.ts';
import { CONSOLE_NAMES, type ConsoleName } from '../../engine/console/help.ts';
import { BROKEN_LEVEL, MAP_NAMES, SAVE_NAME } from '../../game/maps.ts';
import { consoleViewMessages } from './messages.ts';

/** A command line with completion and history. The arrows move through the completions while there are any. */
export function ConsoleInput({ onCommand }: { onCommand: (command: string) => void }): ReactNode {
  const m = useMessages(consoleViewMessages);
  const help = useMessages(consoleHelp);
  const listId = useId();
  const [line, setLine] = useState('');
  const [history, setHistory] = useState<string[]>([]);
  /** 0 is the line being typed, 1 the last command. */
  const [recalled, setRecalled] = useState({ back: 0, draft: '' });
  const [completing, setCompleting] = useState(false);
  const [chosen, setChosen] = useState(-1);
  const completions = completing ? completionsFor(line) : [];

  function type(text: string): void {
    setLine(text);
    setCompleting(true);
    setChosen(-1);
    setRecalled({ back: 0, draft: text });
  }

  function submit(): void {
    const command = line.trim();
    if (command === '') return;
    setHistory([command, ...history.filter((earlier) => earlier !== command)]);
    type('');
    onCommand(command);
  }

  function move(step: 1 | -1): void {
    if (completions.length > 0)
      return setChosen(
        (Math.max(chosen, step < 0 ? 0 : -1) + step + completions.length) % completions.length,
      );
    const back = clamp(recalled.back - step, 0, history.length);
    setRecalled({ ...recalled, back });
    setLine(history[back - 1] ?? recalled.draft);
    setCompleting(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is composing, it needs these keys. Safari signals that only by the key code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const completion = completions[Math.max(chosen, 0)];
    const accepts =
      (event.key === 'Tab' && !event.shiftKey) || (event.key === 'Enter' && chosen >= 0);
    if (accepts && completion) type(completion.line);
    else if (event.key === 'Enter') submit();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      move(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Escape' && completion) setCompleting(false);
    else return;
    event.preventDefault();
  }

  return (
    <div className="console-input">
      <input
        type="text"
        role="combobox"
        aria-label={m.input}
        aria-autocomplete="list"
        aria-expanded={completions.length > 0}
        aria-controls={listId}
        aria-activedescendant={completions[chosen] ? `${listId}-${chosen}` : undefined}
        placeholder={m.placeholder}
        maxLength={LIMITS.commandLength}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        value={line}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setCompleting(false)}
      />
      <Button onClick={submit}>{m.run}</Button>
      <div id={listId} role="listbox" aria-label={m.completions} hidden={completions.length === 0}>
        {completions.map((completion, index) => (
          <div
            key={completion.word}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === chosen}
            onMouseDown={(event) => {
              event.preventDefault(); // Keeps the focus in the line.
              type(completion.line);
            }}
          >
            <code>{completion.word}</code> <span>{completion.topic && help[completion.topic]}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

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
