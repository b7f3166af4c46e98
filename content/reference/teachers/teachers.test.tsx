import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/features/exercises/lessons.ts';
import { LOCALES } from '../../../src/i18n/catalogue.ts';
import { toHtml } from '../../../src/site/to-html.ts';
import { LocaleProvider } from '../../../src/ui/locale/locale.tsx';
import { CHAPTERS } from '../../chapters.ts';
import { MYSTERIES } from '../mysteries/mysteries.ts';
import English from './en.mdx';
import Chinese from './zh.mdx';

const PAGES = { en: <English />, zh: <Chinese /> };
const KINDS = { Exercise: 'exercise', Goal: 'goal', Predict: 'prediction' };

async function tasksOn(locale) {
  const html = await toHtml(<LocaleProvider locale={locale}>{PAGES[locale]}</LocaleProvider>);
  return parse(html, { blockTextElements: {} })
    .querySelectorAll('.indexed-task')
    .map((task) => {
      const answer = task.querySelector('.disclosure-body');
      answer.remove();
      return { kind: task.getAttribute('data-kind'), question: task.text, answer };
    });
}

test.each(LOCALES)(
  'the %s index has every exercise in order, with its answer apart from its question',
  async (locale) => {
    const written = CHAPTERS.flatMap(({ slug }) => {
      const text = readFileSync(`content/chapters/${slug}/${locale}.mdx`, 'utf8');
      return [...text.matchAll(/<(Exercise|Goal|Predict)\s/g)].map(([, tag]) => KINDS[tag]);
    });
    const tasks = await tasksOn(locale);
    expect(tasks.map(({ kind }) => kind)).toEqual([...written, ...MYSTERIES.map(() => 'mystery')]);

    const answers = tasks.map(({ answer }) => answer.text).join('\n');
    const questions = tasks.map(({ question }) => question).join('\n');
    for (const secret of [
      ...Object.values(LESSONS).map(({ solution }) => solution),
      ...MYSTERIES.map(({ answer }) => answer[locale]),
    ]) {
      expect(answers).toContain(secret);
      expect(questions).not.toContain(secret);
    }
  },
);

test('a prediction is answered by its right choice, under the same letter', async () => {
  const tasks = await tasksOn('en');
  const { answer } = tasks.find(({ question }) => question.includes('from 120 to 240'));
  const choice = answer.querySelector('ol');
  expect([choice.getAttribute('start'), choice.text]).toEqual(['2', 'The same number']);
});

test.each(LOCALES)('the parts of the %s class fill its 90 minutes', (locale) => {
  const text = readFileSync(`content/reference/teachers/${locale}.mdx`, 'utf8');
  const parts = [...text.matchAll(/^### (\d+)–(\d+)/gm)];
  expect([...parts.map(([, from]) => from), '90']).toEqual(['0', ...parts.map(([, , to]) => to)]);
});
