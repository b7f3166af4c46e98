import { expect, test } from 'vitest';
import { createSearch } from './search-index.ts';

const section = (address, text, names) => ({
  address,
  page: address,
  heading: names?.[0] ?? '',
  names,
  text,
});
const search = createSearch([
  section('chapter', 'A hitch, another hitch and a third hitch: the tick rate holds.'),
  section('other', 'The rate of a tick.'),
  section('hitch', 'One long frame.', ['hitch', '卡顿']),
  section('rate', 'How often.', ['tick rate']),
  section('cs2', 'It has sub-tick input.'),
  section('health', '其余玩家的血量不变。'),
  section('remainder', '剩下的余量留给下一帧。'),
  section('long', `${'before '.repeat(40)}needle ${'afterwards '.repeat(40)}`),
]);
const found = (query) => search(query).map(({ address }) => address);

test.each(['hitch', 'Hitches', '卡顿', 'ｈｉｔｃｈ', '"hitch"'])(
  '%s finds its entry first',
  (query) => {
    expect(found(query)[0]).toBe('hitch');
  },
);

test('spacing does not hide an entry, and a half-typed word is completed', () => {
  expect(found('tickrate')).toEqual(['rate']);
  expect(found('subtick')).toEqual(['cs2']);
  expect(found('need')).toEqual(['long']);
});

test('a Chinese word is not found by its separate characters', () => {
  expect(found('余量')).toEqual(['remainder']);
  expect(found('量').sort()).toEqual(['health', 'remainder']);
});

test('a Chinese question is searched word by word when no text has it whole', () => {
  expect(found('血量玩家')).toEqual(['health']);
});

test('words together rank above words apart, and quotes ask for them together', () => {
  expect(found('tick rate')).toEqual(['rate', 'chapter', 'other']);
  expect(found('"tick rate"')).toEqual(['rate', 'chapter']);
});

test('a query with no word finds nothing', () => {
  expect(['', '""', '(*'].flatMap(found)).toEqual([]);
});

test('an excerpt marks the word, and is cut between words', () => {
  const [{ excerpt }] = search('needle');
  const shown = excerpt.map(({ text, isFound }) => (isFound ? `[${text}]` : text)).join('');
  expect(shown).toMatch(/^…(before )+\[needle\] (afterwards )+…$/);
});

test('an excerpt shows a whole name, though one of its words comes earlier', () => {
  const text = `The state ${'and so on '.repeat(30)}is left by State_Run.`;
  const [{ excerpt }] = createSearch([{ address: 'a/', page: 'A', heading: 'A', text }])(
    'state_run',
  );
  expect(excerpt.map((piece) => piece.text).join('')).toContain('State_Run');
});
