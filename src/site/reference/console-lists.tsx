import type { ReactNode } from 'react';
import { CHAPTERS } from '../../../content/chapters.ts';
import { findCommand } from '../../engine/console/commands.ts';
import { COMMAND_NAMES } from '../../engine/console/help.ts';
import { consoleHelp } from '../../engine/console/messages.ts';
import {
  ANY,
  VARIABLE_NAMES,
  VARIABLES,
  type VariableSpec,
} from '../../engine/console/variables.ts';
import { formatNumber } from '../../i18n/format.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { Heading } from '../book/prose-elements.tsx';
import { ChapterLink, Entry } from './entry.tsx';
import { messages } from './messages.ts';
import { CONSOLE_CHAPTERS } from '../../features/book-links/chapters.ts';

function describeRange({ type, min, max }: VariableSpec, m: typeof messages.en): string {
  if (type === 'toggle') return m.toggle;
  if (max === ANY) return min === -ANY ? m.anyNumber : m.atLeast(formatNumber(min, 3));
  const range = m.between(formatNumber(min, 3), formatNumber(max, 3));
  return type === 'whole' ? m.whole(range) : range;
}

/** The engine's table of variables, grouped by the chapter that explains them. */
export function VariableList(): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  const help = useMessages(consoleHelp);
  return CHAPTERS.flatMap(({ slug, title }) => {
    const names = VARIABLE_NAMES.filter((name) => CONSOLE_CHAPTERS[name] === slug);
    if (names.length === 0) return [];
    return (
      <section key={slug}>
        <Heading level={3} id={slug}>
          {title[locale]}
        </Heading>
        <dl className="entries">
          {names.map((name) => (
            <Entry
              key={name}
              id={name}
              name={<code>{name}</code>}
              facts={`${m.initial(formatNumber(VARIABLES[name].initial, 3))} · ${describeRange(VARIABLES[name], m)}`}
            >
              {help[name]}
            </Entry>
          ))}
        </dl>
        <p className="further">
          <ChapterLink slug={slug} />
        </p>
      </section>
    );
  });
}

export function CommandList(): ReactNode {
  const m = useMessages(messages);
  const help = useMessages(consoleHelp);
  return (
    <dl className="entries">
      {COMMAND_NAMES.map((name) => {
        const command = findCommand(name);
        const usage = command?.argument ? `${name} ${m.arguments[command.argument]}` : name;
        return (
          <Entry
            key={name}
            id={name}
            name={<code>{usage}</code>}
            chapter={name === 'help' ? undefined : CONSOLE_CHAPTERS[name]}
          >
            {help[name]}
          </Entry>
        );
      })}
    </dl>
  );
}
