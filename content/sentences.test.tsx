// Every number in a sentence follows its figure, or names its settings. See docs/writing.md.
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../src/i18n/catalogue.ts';
import { formatNumber } from '../src/i18n/format.ts';
import { textOf } from '../src/site/book/figure/controls.ts';
import { CHAPTERS } from './chapters.ts';
import { budget } from './chapters/server-tick/figures.tsx';
import { sweep } from './shared/test-figures.ts';
import { pictureOf, readoutsIn } from './shared/test-pictures.tsx';
import { readPassages } from './shared/test-prose.tsx';

const chapters = import.meta.glob('./chapters/*/*.mdx', { import: 'default' });

/** Each slider's ends and three stops between, besides its marks and its opening value. */
const STOPS = 5;

/** Words that say that a number is on the screen. */
const POINTING = {
  en: /\b(now|here|this run|(figure|picture|chart)( \w+){0,2} shows)\b/i,
  zh: /现在|这里|此时|这次运行|图.{0,4}显示/,
};

const numeralsIn = (text) =>
  (text.match(/(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((each) => each.replaceAll(',', ''));

const shown = new Map();

/** The figure's numbers and readouts at these values, by name. */
function resultsAt(figure, values) {
  async function read() {
    const run = figure.run(values);
    const numbers = Object.entries(figure.numbers ?? {}).map(([name, number]) => {
      const value = number(run);
      return [name, typeof value === 'number' ? formatNumber(value) : textOf(value, 'en')];
    });
    return { ...readoutsIn(await pictureOf(figure, run)), ...Object.fromEntries(numbers) };
  }
  if (!shown.has(figure)) shown.set(figure, new Map());
  const [results, key] = [shown.get(figure), JSON.stringify(values)];
  if (!results.has(key)) results.set(key, read());
  return results.get(key);
}

/** Values that change a result while the `held` controls stay put, if there are any. */
async function contradiction(figure, name, values, held = []) {
  const stated = (await resultsAt(figure, values))[name];
  for (const state of sweep(figure, STOPS)) {
    const moved = { ...state, ...Object.fromEntries(held.map((key) => [key, values[key]])) };
    const result = (await resultsAt(figure, moved))[name];
    if (result !== stated) return `${stated} becomes ${result} at ${JSON.stringify(moved)}`;
  }
  return undefined;
}

/** The controls whose values these sentences give: as a numeral, by a label, or by a `<Try>`. */
function namedIn(sentences, figure, values, locale) {
  const text = sentences.map((sentence) => sentence.text).join(' ');
  const tries = sentences.flatMap(({ ties }) => ties).filter(({ kind }) => kind === 'Try');
  return Object.keys(values).filter((key) => {
    const [control, value] = [figure.controls[key], values[key]];
    if (numeralsIn(text).includes(String(value))) return true;
    if (control.kind === 'slider') return false;
    if (tries.some(({ of, set }) => of === figure && set[key] === value)) return true;
    const { label } = control.options?.find((option) => option.value === value) ?? control;
    return label !== undefined && text.includes(textOf(label, locale));
  });
}

const isLive = ({ kind, at }) => kind === 'Drag' || (kind === 'Num' && !at);

async function* fixedNumberFaults(sentences, locale) {
  const { text, ties } = sentences.at(-1);
  for (const { of: figure, name, at } of ties.filter((tie) => tie.at)) {
    const values = { ...figure.initial, ...at };
    if (!(await contradiction(figure, name, values))) continue;
    const named = namedIn(sentences, figure, values, locale);
    const change = await contradiction(figure, name, values, named);
    if (change) yield `names too few settings: ${change}`;
    if (POINTING[locale].test(text)) yield 'points at the figure with a fixed number';
    if (ties.some((tie) => tie.of === figure && isLive(tie))) yield 'mixes live and fixed numbers';
  }
}

function* liveNumberFaults({ ties }) {
  const tried = ties.findIndex(({ kind }) => kind === 'Try');
  if (tried >= 0 && ties.slice(tried).some(isLive)) yield 'has a live number after its settings';
}

async function* typedNumberFaults(sentences, figure, locale) {
  const { text } = sentences.at(-1);
  const { initial } = figure;
  const opening = sentences[0].ties[0]?.kind;
  const numerals = numeralsIn(text);
  const settings = Object.values(initial).map(String);
  const isPointing = opening === 'Figure' || POINTING[locale].test(text);
  if (isPointing && numerals.some((numeral) => settings.includes(numeral))) {
    yield 'types the opening value of a control';
  }
  // A prediction sets the figure itself, and 0 and 1 are too common to trace to a result.
  if (opening === 'Predict') return;
  const inputs = [
    '0',
    '1',
    ...numeralsIn(JSON.stringify(sweep(figure, STOPS).map(figure.scenario))),
  ];
  for (const [name, result] of Object.entries(await resultsAt(figure, initial))) {
    const [numeral] = numeralsIn(result);
    if (!numerals.includes(numeral) || inputs.includes(numeral)) continue;
    const named = namedIn(sentences, figure, initial, locale);
    const change = await contradiction(figure, name, initial, named);
    if (change) yield `types a result: ${change}`;
  }
}

async function faultsIn(Chapter, locale) {
  const faults = new Set();
  for (const { sentences, figures } of readPassages(Chapter)) {
    for (const [index, sentence] of sentences.entries()) {
      const soFar = sentences.slice(0, index + 1);
      const checks = [
        fixedNumberFaults(soFar, locale),
        liveNumberFaults(sentence),
        ...figures.map((figure) => typedNumberFaults(soFar, figure, locale)),
      ];
      for (const check of checks) {
        for await (const fault of check) faults.add(`“${sentence.text}” ${fault}`);
      }
    }
  }
  return [...faults];
}

describe.each(CHAPTERS.map(({ slug }) => slug))('the chapter %s', (slug) => {
  test.each(LOCALES)('has no number that a control makes false (%s)', async (locale) => {
    const Chapter = await chapters[`./chapters/${slug}/${locale}.mdx`]();
    expect(await faultsIn(Chapter, locale)).toEqual([]);
  });
});

/** A chapter of one figure and one sentence, in which FIXED, LIVE and TRY stand for components. */
const chapterSaying = (sentence) =>
  function Chapter({ components: { Figure, Num, Try } }) {
    const ties = {
      FIXED: <Num key="fixed" of={budget} name="var" at={{}} />,
      LIVE: <Num key="live" of={budget} name="sv" />,
      TRY: (
        <Try key="try" of={budget} set={{ tickrate: 64 }}>
          64 tick
        </Try>
      ),
    };
    return (
      <>
        <Figure of={budget} />
        <p>{sentence.split(/(FIXED|LIVE|TRY)/).map((piece) => ties[piece] ?? piece)}</p>
      </>
    );
  };

describe('the check', () => {
  test.each([
    ['en', 'At 128 tick, var is FIXED.', 'names too few settings'],
    ['en', 'With 8 ms of work at 128 tick, var is now FIXED.', 'points at the figure'],
    ['zh', '128 tick、耗时 8 ms，现在是 FIXED。', 'points at the figure'],
    ['en', 'With 8 ms of work at 128 tick, var is FIXED and sv is LIVE.', 'mixes live and fixed'],
    ['en', 'At TRY, sv is LIVE.', 'live number after its settings'],
    ['en', 'Here a tick takes 8 ms.', 'types the opening value'],
    ['en', 'The server works for 9.7 ms.', 'types a result'],
  ])('refuses, in %s, “%s”', async (locale, sentence, fault) => {
    expect((await faultsIn(chapterSaying(sentence), locale)).join()).toContain(fault);
  });

  test.each(['With 8 ms of work at 128 tick, var is FIXED.', 'Here sv is LIVE.'])(
    'accepts “%s”',
    async (sentence) => expect(await faultsIn(chapterSaying(sentence), 'en')).toEqual([]),
  );
});
