import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOCALES } from '../../src/i18n/catalogue.ts';
import { CALL_SECONDS } from '../../src/sim/scenario/costs.ts';
import { CHAPTERS } from '../chapters.ts';
import { GLOSSARY } from './glossary/glossary.ts';
import { FACTS, QUESTIONS } from './questions/questions.ts';
import { CONSOLE_CHAPTERS, SPAN_CHAPTERS } from '../../src/features/book-links/chapters.ts';

const speed = ({ gameTime, wallTime }) => gameTime / wallTime;
const terms = Object.values(GLOSSARY).flat();

test('every entry of the reference belongs to a chapter of the book', () => {
  const named = [
    ...[CONSOLE_CHAPTERS, SPAN_CHAPTERS].flatMap(Object.values),
    ...[QUESTIONS, terms].flatMap(Object.values).flatMap(({ chapter }) => chapter ?? []),
  ];
  const slugs = CHAPTERS.map(({ slug }) => slug);
  expect(named.filter((chapter) => !slugs.includes(chapter))).toEqual([]);
});

test('no word of either edition stands for two terms', () => {
  expect(new Set(terms.map(({ term }) => term.en)).size).toBe(terms.length);
  expect(new Set(terms.map(({ term }) => term.zh)).size).toBe(terms.length);
});

test('frames above the tick rate bring no more ticks and no more packets', () => {
  expect(FACTS.usual.framesWithoutTick / FACTS.usual.frames).toBeGreaterThan(0.75);
  expect(FACTS.usual.ticksPerSecond).toBeCloseTo(64, 0);
  expect(FACTS.usual.packetsPerSecond).toBeCloseTo(64, 0);
});

test('a tick rate of 100 is 512 / 5', () => {
  expect(FACTS.tickrate100.tickrate).toBe(512 / 5);
});

test('the game speeds up above 1000 fps, and a cap of 1000 cures it', () => {
  expect(FACTS.speedUp.fps).toBeGreaterThan(1000);
  expect(speed(FACTS.speedUp)).toBeGreaterThan(1.3);
  expect(speed(FACTS.speedUpCapped)).toBeCloseTo(1, 2);
});

test('a dedicated server runs at its tick rate, whatever fps_max says', () => {
  expect(FACTS.server.fps).toBeCloseTo(128, 0);
});

test('work that fits in a tick at 64 makes a server bunch its ticks at 128', () => {
  expect(FACTS.busyServerAt64.maxTicks).toBe(1);
  expect(FACTS.busyServer.maxTicks).toBeGreaterThan(2);
});

test('half the players cure that server', () => {
  expect(FACTS.busyServerHalved.maxTicks).toBe(1);
  expect(FACTS.busyServerHalved.fps).toBeCloseTo(128, 0);
});

test('fps_max 0 uncaps the menu, and fps_max 999 does not', () => {
  expect(FACTS.menuUncapped.fps).toBeGreaterThan(300);
  expect(FACTS.menuCapped.fps).toBeCloseTo(120, 0);
});

test('an oversleep of 0.2 ms is added to every frame', () => {
  expect(1 / FACTS.overslept.fps - 1 / 300).toBeCloseTo(0.0002, 4);
});

test('a cap of 10 is raised to 30', () => {
  expect(FACTS.lowCap.fps).toBeCloseTo(30, 0);
});

test('without focus the frame rate drops and the game keeps its speed', () => {
  expect(FACTS.background.fps).toBeLessThanOrEqual(20);
  expect(speed(FACTS.background)).toBeCloseTo(1, 2);
  expect(FACTS.backgroundAwake.fps).toBeCloseTo(FACTS.usual.fps, 0);
});

test('all but a tenth of a second of a freeze is lost', () => {
  expect(FACTS.freeze.lostTime).toBeCloseTo(0.4, 2);
});

test('cl_updaterate sets the command rate, and cl_cmdrate does not', () => {
  expect(FACTS.commandRate.ticksPerSecond / FACTS.commandRate.packetsPerSecond).toBeCloseTo(2, 1);
  expect(FACTS.updateRate.packetsPerSecond).toBeCloseTo(128, 0);
});

test.each(LOCALES)('the %s page on what is modelled has the right figures', (locale) => {
  const text = readFileSync(`content/reference/modelled/${locale}.mdx`, 'utf8');
  expect(text).toContain(`- ${readdirSync('conformance/runs').length} `);
  expect(text).toContain(` ${Math.round(CALL_SECONDS * 1e6)} µs`);
});
