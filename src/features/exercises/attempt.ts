import { transform } from 'sucrase';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import type { Lesson, LessonFrame, Load } from './lesson.ts';
import { messages } from './messages.ts';

/** The frames of each trial, or why the code could not be run to its end. */
export type Attempt = { runs: LessonFrame[][] } | { problem: Localized };

export const MAX_CODE_LENGTH = 20_000;
/** Far beyond any right answer, and small enough to add up and to draw. */
const MAX_RESULT = 1e9;
const MAX_DETAIL_LENGTH = 200;
/** `new Function` puts two lines of its own before the code. */
const HEADER_LINES = 2;

/** Carries a message past the teaching loop, which does not catch. */
class Problem extends Error {
  readonly text: Localized;

  constructor(pick: (m: (typeof messages)['en']) => string) {
    super();
    this.text = localize(messages, pick);
  }
}

/** Runs the reader's code in each of a lesson's trials. It evaluates code, so call it only in a worker. */
export function attempt(lesson: Lesson, code: string): Attempt {
  let load: Load<object, unknown[]>;
  try {
    load = compile(lesson, code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const detail = shortened(message.replace(/ \(\d+:\d+\)$/, ''));
    return {
      problem:
        error instanceof Problem
          ? error.text
          : localize(messages, (m) => m.syntax(loc?.line, detail)),
    };
  }
  const runs: LessonFrame[][] = [];
  for (const { label, run } of lesson.trials) {
    const frames: LessonFrame[] = [];
    try {
      for (const frame of run(load)) frames.push(frame);
    } catch (error) {
      const text = error instanceof Problem ? error.text : describeThrow(error);
      const where = localize(
        messages,
        (m, locale) => `${m.where(label[locale], frames.length)}${text[locale]}`,
      );
      return { problem: frames.length > 0 ? where : text };
    }
    runs.push(frames);
  }
  return { runs };
}

function compile({ functionName: name, isVoid }: Lesson, code: string): Load<object, unknown[]> {
  if (code.length > MAX_CODE_LENGTH) throw new Problem((m) => m.tooLong(MAX_CODE_LENGTH));
  // Sucrase keeps each statement on its line, so the lines of errors are the reader's own.
  const script = transform(code, {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
  }).code;
  // `exports` lets the reader write `export function`, as the book's listings do.
  // The inner function lets the reader declare a name that the lesson also gives.
  const body = `'use strict'; const exports = {}; return (() => { ${script}\n;return typeof ${name} === 'function' && ${name}; })();\n//# sourceURL=exercise.ts`;
  return (given) => {
    // oxlint-disable-next-line typescript/no-implied-eval -- running the reader's code is the point
    const defined = new Function(...Object.keys(given), body)(...Object.values(given)) as
      ((...args: unknown[]) => unknown) | false;
    if (!defined) throw new Problem((m) => m.noFunction(name));
    return (...args) => {
      const result = defined(...args);
      if (isVoid) return 0;
      if (typeof result === 'number' && Math.abs(result) <= MAX_RESULT) return result;
      throw new Problem((m) => m.notANumber(name, shortened(shownValue(result))));
    };
  };
}

function describeThrow(error: unknown): Localized {
  const isError = error instanceof Error;
  const line = isError ? /exercise\.ts:(\d+)/.exec(error.stack ?? '')?.[1] : undefined;
  const detail = shortened(isError ? error.toString() : shownValue(error));
  return localize(messages, (m) =>
    m.thrown(line ? Number(line) - HEADER_LINES : undefined, detail),
  );
}

function shownValue(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  return Object(value) === value ? '{…}' : String(value as number);
}

function shortened(text: string): string {
  return printable(text.slice(0, MAX_DETAIL_LENGTH));
}
