import type { MDXContent } from 'mdx/types.js';
import {
  Children,
  isValidElement,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { chapterPath, type Chapter } from '../../../../content/chapters.ts';
import { LESSONS } from '../../../features/exercises/lessons.ts';
import type { Locale } from '../../../i18n/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { textOf, type Control, type Values } from '../../book/figure/controls.ts';
import { embedQuery } from '../../book/figure/embed-query.ts';
import { Exercise } from '../../book/notes/exercise.tsx';
import { Goal } from '../../book/notes/goal.tsx';
import { Answer, Choice, Predict } from '../../book/notes/predict.tsx';
import { Link } from '../../book/prose-elements.tsx';
import type { Drag } from '../../book/ties/figure-values.tsx';
import { loadPageComponent, moduleOf } from '../../page-modules.ts';
import { messages } from './messages.ts';

export interface Task {
  kind: 'exercise' | 'goal' | 'prediction' | 'mystery';
  /** Where the reader does it. */
  href: string;
  question: ReactNode;
  answer: ReactNode;
}

interface Parent {
  children?: ReactNode;
}
type Kind<Props> = (props: Props) => ReactNode;

const Words = ({ children }: Parent): ReactNode => children;
const Hint = ({ children }: Parent): ReactNode => <div className="task-hint">{children}</div>;

function is<Props>(kind: Kind<Props>, node: ReactNode): node is ReactElement<Props> {
  return isValidElement(node) && node.type === kind;
}

function only<Props>(kind: Kind<Props>, children: ReactNode): ReactElement<Props>[] {
  return Children.toArray(children).filter((child) => is(kind, child));
}

function without(kinds: readonly unknown[], children: ReactNode): ReactNode {
  return Children.toArray(children).filter(
    (child) => !(isValidElement(child) && kinds.includes(child.type)),
  );
}

function exerciseTask(
  { id, children }: ComponentProps<typeof Exercise>,
  page: string,
  locale: Locale,
): Task {
  const { preamble, starter, solution } = LESSONS[id];
  return {
    kind: 'exercise',
    href: `${page}#write-${id}`,
    question: (
      <>
        {without([Hint], children)}
        <pre>
          <code>{`${preamble[locale]}\n${starter}`}</code>
        </pre>
      </>
    ),
    answer: (
      <>
        {only(Hint, children)}
        <pre>
          <code>{solution}</code>
        </pre>
      </>
    ),
  };
}

/** A value as its control prints it. */
function settingText(control: Control, value: Values[string], locale: Locale): string {
  const m = messages[locale];
  if (control.kind === 'toggle') return value ? m.on : m.off;
  if (control.kind === 'slider')
    return [formatNumber(Number(value), 3), control.unit ?? []].flat().join('\u00a0');
  const { label = String(value) } = control.options.find((option) => option.value === value)!;
  return textOf(label, locale);
}

function goalTask(
  { of: figure, name, children }: ComponentProps<typeof Goal>,
  page: string,
  locale: Locale,
): Task {
  const m = messages[locale];
  const values = { ...figure.initial, ...figure.goals![name]!.solution } as Values;
  const settings = Object.entries(figure.controls).map(([key, control]) =>
    m.setting(textOf(control.label, locale), settingText(control, values[key]!, locale)),
  );
  return {
    kind: 'goal',
    href: `${page}#${figure.id}`,
    question: without([Hint], children),
    answer: (
      <>
        {only(Hint, children)}
        <p>
          <strong>{m.oneWay(settings)}</strong>{' '}
          <Link className="task-proof" href={page + embedQuery(figure, figure.run(values), {})}>
            {m.showFigure}
          </Link>
        </p>
      </>
    ),
  };
}

function predictionTask(
  { of: figure, children }: ComponentProps<typeof Predict>,
  page: string,
): Task {
  const choices = only(Choice, children).map(({ props }) => props);
  const right = choices.findIndex((choice) => choice.right);
  return {
    kind: 'prediction',
    href: `${page}#${figure.id}`,
    question: (
      <>
        {without([Choice, Answer], children)}
        <ol type="A">
          {choices.map((choice, index) => (
            <li key={index}>{choice.children}</li>
          ))}
        </ol>
      </>
    ),
    answer: (
      <>
        <ol type="A" start={right + 1} className="task-right">
          <li>{choices[right]!.children}</li>
        </ol>
        {only(Answer, children).map(({ props }) => props.children)}
      </>
    ),
  };
}

/** The exercises, goals and predictions in a chapter's own text, in reading order. */
export async function tasksOf(chapter: Chapter, locale: Locale): Promise<Task[]> {
  const page = `/${chapterPath(chapter)}`;
  const text = (await loadPageComponent(
    moduleOf(`chapters/${chapter.slug}`, locale),
  )) as MDXContent;

  function tasksIn(node: ReactNode): Task[] {
    if (is(Exercise, node)) return [exerciseTask(node.props, page, locale)];
    if (is(Goal, node)) return [goalTask(node.props, page, locale)];
    if (is(Predict, node)) return [predictionTask(node.props, page)];
    return isValidElement<Parent>(node)
      ? Children.toArray(node.props.children).flatMap(tasksIn)
      : [];
  }

  // With no wrapper, MDX returns the chapter's elements, and no figure is drawn. What is tied to a
  // figure becomes plain words.
  const components = {
    wrapper: undefined as never,
    Hint,
    Term: Words,
    Try: Words,
    Drag: ({ of: figure, control }: ComponentProps<typeof Drag>) =>
      formatNumber(Number(figure.initial[control]), 3),
    a: ({ href = '', children }: ComponentProps<'a'>) => (
      <Link href={href.startsWith('#') ? page + href : href}>{children}</Link>
    ),
  };
  return tasksIn(text({ components }));
}
