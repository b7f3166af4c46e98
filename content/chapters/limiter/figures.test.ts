import { expect, test } from 'vitest';
import { background, capped, drift, menu, spinning, waiting } from './figures.tsx';
import { framesThrough } from './film-strips.tsx';
import { idleShare } from './two-caps.tsx';
import { ownUnits } from '../../shared/street.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

test('a low cap sleeps more, and walks as far', () => {
  const [low, high] = runAt(capped).derived.map(({ stills }) => stills);
  expect(idleShare(low)).toBeCloseTo(0.89, 2);
  expect(idleShare(high)).toBeCloseTo(0.71, 2);
  const [near, far] = [low, high].map((stills) => Math.max(...stills.map(ownUnits)));
  expect(Math.abs(near - far)).toBeLessThan(250 / 30);
});

test('the film slips by a third of a picture in eight, and not at all without oversleep', () => {
  const slip = (oversleep) => {
    const run = runAt(drift, { oversleep });
    const seconds = run.view.to - run.view.from;
    return framesThrough(run.derived.perfect, seconds) - framesThrough(run, seconds);
  };
  expect(slip(0.3)).toBeCloseTo(1 / 3, 1);
  expect(slip(0)).toBe(0);
});

test('heavier rendering within the cap leaves the frame rate alone', () => {
  expect(numberAt(waiting, 'fps', { render: 4.5 })).toBeCloseTo(numberAt(waiting, 'fps'), 1);
});

test('twice the cap loses about four times as many frames to oversleep', () => {
  const ratio = numberAt(drift, 'missing', { fps: 288 }) / numberAt(drift, 'missing');
  expect(Math.round(ratio)).toBe(4);
});

test('the spin on Windows absorbs an oversleep that the precise sleep suffers', () => {
  expect(numberAt(spinning, 'fps')).toBeGreaterThan(
    numberAt(spinning, 'fps', { platform: 'posix' }) + 3,
  );
});

test('fps_max 0 uncaps the menu, a high cap does not, and 10 is raised to 30', () => {
  expect(numberAt(menu, 'menu', { fps: 0 })).toBeGreaterThan(400);
  expect(numberAt(menu, 'menu', { fps: 400 })).toBe(120);
  expect(numberAt(menu, 'match', { fps: 10 })).toBe(30);
});

test('a window without the focus draws few frames and runs every tick', () => {
  expect(numberAt(background, 'fps')).toBeLessThanOrEqual(20);
  expect(numberAt(background, 'ticksPerSecond')).toBe(64);
});
