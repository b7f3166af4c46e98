import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { getOrAdd } from '../src/base/keys.ts';
import { withDefaults } from '../src/sim/scenario/defaults.ts';
import { parseScenario } from '../src/sim/scenario/parse.ts';
import { SPANS } from '../src/engine/events/spans.ts';
import { LOCALES } from '../src/i18n/catalogue.ts';
import { CHAPTERS } from './chapters.ts';
import { MOVED } from './moved.ts';
import { toHtml } from '../src/site/to-html.ts';
import { LocaleProvider } from '../src/ui/locale/locale.tsx';
import { SPAN_CHAPTERS } from '../src/features/book-links/chapters.ts';

vi.mock('../src/sim/scenario/defaults.ts', { spy: true });

const texts = import.meta.glob('./**/*.mdx');
const definitions = import.meta.glob('./**/figures.tsx', { eager: true });

const filesOf = (locale) =>
  Object.keys(texts)
    .filter((file) => file.endsWith(`/${locale}.mdx`))
    .map((file) => dirname(file));

const sourceOf = (locale, file) =>
  readFileSync(new URL(`${file}/${locale}.mdx`, import.meta.url), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const inEdition = (locale, node) => toHtml(<LocaleProvider locale={locale}>{node}</LocaleProvider>);

function extremesOf(control) {
  if (control.kind === 'slider') return [control.min, control.max];
  return control.kind === 'toggle' ? [!control.initial] : control.options.map(({ value }) => value);
}

const figures = Object.entries(definitions).flatMap(([file, exports]) =>
  Object.values(exports)
    .filter((value) => value?.draw && value.run)
    .map((figure) => [`${basename(dirname(file))} #${figure.id}`, figure]),
);

/** The figure's picture at every step, and its numbers, at the start and at each end of each control. */
async function drawStates(figure) {
  vi.mocked(withDefaults).mockClear();
  const changes = Object.entries(figure.controls).flatMap(([name, control]) =>
    extremesOf(control).map((value) => ({ [name]: value })),
  );
  const states = [{}, ...changes].map(async (change) => {
    const run = figure.run({ ...figure.initial, ...change });
    const pictures = (figure.steps?.(run) ?? [undefined]).map((step) => {
      const viewing = {
        width: 343,
        locale: 'en',
        time: step?.time ?? run.view.to,
        step,
        moves: '',
      };
      return inEdition('en', figure.draw(run, viewing));
    });
    const numbers = Object.values(figure.numbers ?? {}).map((number) => String(number(run)));
    return { change, text: [...(await Promise.all(pictures)), ...numbers].join() };
  });
  const drawn = await Promise.all(states);
  const { calls, results } = vi.mocked(withDefaults).mock;
  return {
    states: drawn,
    inputs: calls.map(([input]) => input),
    scenarios: results.map(({ value }) => value),
  };
}

const drawnStates = new Map();
const drawnOnce = (figure) => getOrAdd(drawnStates, figure, () => drawStates(figure));

const partsIn = (html) => matches(html, /data-part="([^"]+)"/g).flatMap((each) => each.split(' '));

test('both editions have the same pages', () => {
  expect(filesOf('zh')).toEqual(filesOf('en'));
});

test.each(filesOf('en'))(
  '%s has the same headings, figures, goals and numbers in both editions',
  (file) => {
    const [en, zh] = LOCALES.map((locale) => {
      const source = sourceOf(locale, file).replace(/\s+/g, ' ');
      return {
        outline: matches(
          source,
          /(\[#[\w-]+\]|<(?:Figure|Goal|Predict|Code|Exercise) [^>]*>|<Choice[^>]*>)/g,
        ),
        ties: new Set(matches(source, /(<(?:Num|Drag|Try|Anchor) [^>]*>)/g)),
      };
    });
    expect(zh).toEqual(en);
  },
);

describe.each(CHAPTERS.map(({ slug }) => slug))('the chapter %s', (slug) => {
  test('has three figures, a goal, a prediction and what to remember', () => {
    const source = sourceOf('en', `chapters/${slug}`);
    expect(matches(source, /(<Figure) /g).length).toBeGreaterThanOrEqual(3);
    for (const tag of ['<Goal ', '<Hint>', '<Predict ', '<Choice right>', '<Remember>']) {
      expect(source).toContain(tag);
    }
  });

  test.each(LOCALES)(
    'anchors its spans, and lights something for every term (%s)',
    async (locale) => {
      const { default: Chapter } = await texts[`./chapters/${slug}/${locale}.mdx`]();
      const html = await inEdition(locale, <Chapter />);
      const ids = matches(html, / id="([^"]+)"/g);
      const terms = matches(html, /data-term="([^"]+)"/g);
      const parts = new Set(partsIn(html));
      // Some parts appear only once a control has been moved.
      for (const [, figure] of figures.filter(([name]) => name.startsWith(slug))) {
        if (terms.every((part) => parts.has(part))) break;
        for (const part of (await drawnOnce(figure)).states.flatMap(({ text }) => partsIn(text)))
          parts.add(part);
      }
      const spans = SPANS.filter(({ key }) => SPAN_CHAPTERS[key] === slug).map(({ name }) => name);
      expect(
        spans.filter((name) => !ids.includes(name)),
        'spans with no <Anchor>',
      ).toEqual([]);
      expect(
        terms.filter((part) => !parts.has(part)),
        'terms that light nothing',
      ).toEqual([]);
      expect(
        ids.filter((id, index) => ids.indexOf(id) !== index),
        'ids used twice',
      ).toEqual([]);
    },
  );
});

test('a moved id is free in its old chapter, and leads to one that exists', async () => {
  const places = Object.entries(MOVED).flat();
  const present = [];
  for (const slug of new Set(places.map((place) => place.split('#')[0]))) {
    const { default: Chapter } = await texts[`./chapters/${slug}/en.mdx`]();
    const ids = matches(await inEdition('en', <Chapter />), / id="([^"]+)"/g);
    present.push(...ids.map((id) => `${slug}#${id}`));
  }
  expect(places.filter((place) => present.includes(place))).toEqual(Object.values(MOVED));
});

describe.each(figures)('the figure %s', (_, figure) => {
  test('runs valid scenarios, draws, and gives its numbers, at each end of each control', async () => {
    const { states, inputs, scenarios } = await drawnOnce(figure);
    for (const { change, text } of states) {
      expect(matches(text, /((?:NaN|Infinity|undefined).{0,40})/g), JSON.stringify(change)).toEqual(
        [],
      );
    }
    // A page does not check its scenarios, so this does.
    expect(inputs.length).toBeGreaterThan(0);
    expect(scenarios).toEqual(inputs.map((input) => parseScenario(input)));
  });

  for (const [name, { isMet, solution }] of Object.entries(figure.goals ?? {})) {
    test(`the goal ${name} is unmet at the start, and met by its solution`, () => {
      expect(isMet(figure.run(figure.initial))).toBe(false);
      expect(isMet(figure.run({ ...figure.initial, ...solution }))).toBe(true);
    });
  }
});
