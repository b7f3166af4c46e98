// The words around a live number stay true, and it agrees with the picture, wherever the controls are.
import { expect, test } from 'vitest';
import { bundles, lossy } from './chapters/final-tick/figures.tsx';
import { burst } from './chapters/hitches/figures.tsx';
import { bill, route } from './chapters/host-state/figures.tsx';
import { background } from './chapters/limiter/figures.tsx';
import { ring } from './chapters/one-frame/figures.tsx';
import { caps } from './chapters/other-engines/figures.tsx';
import { feel } from './chapters/queue/figures.tsx';
import { dedicated, sawtooth } from './chapters/slicing-time/figures.tsx';
import { delay, handover, overlap } from './chapters/two-threads/figures.tsx';
import { clicks } from './chapters/whose-time/figures.tsx';
import { runAt, sweep } from './shared/test-figures.ts';
import { pictureOf, readoutsIn } from './shared/test-pictures.tsx';

const toNumber = (shown) => parseFloat(String(shown).replaceAll(',', ''));
const agree = (a, b, within = 1e-9) => Math.abs(a - b) <= within;

// Each claim is given the printed numbers, the controls' values and the picture.
test.each([
  ['the ring runs one tick', ring, (_n, _v, picture) => picture.includes('>1 tick<')],
  ['work and sleep fill the ring', ring, (n) => agree(n.work + n.sleep, n.length, 0.11)],
  ['the ticks stay with the tick rate', sawtooth, (n, v) => n.ticksPerSecond === v.tickrate],
  ['a late server keeps its rate', dedicated, (n) => n.ticksPerSecond === 64],
  ['lateness comes off the wait', dedicated, (n) => agree(n.remainder + n.nextTick, 15.6)],
  ['every tick runs in the background', background, (n) => n.ticksPerSecond === 64],
  ['the frame after a hitch holds it', burst, (n, v) => n.frameTime >= v.ms],
  ['a slow machine sends as many commands', bundles, (n) => n.commands === 128],
  ['backups save commands', lossy, (n) => n.commands <= n.packets],
  ['a load is billed late', bill, (n) => n.staleFrameTime < 17 && n.lateFrameTime === n.work],
  ['more frames come later', feel, (n) => n.freeFps > n.cappedFps && n.freeDelay > n.cappedDelay],
  ['two threads are faster', overlap, (n) => n.two > n.one],
  ['only Godot gives the cap', caps, (n, v) => n.csgo < v.cap && agree(n.godot, v.cap, 0.05)],
  [
    'the delay added is the difference of the readouts',
    delay,
    (n, _v, picture) => {
      const [one, two] = Object.values(readoutsIn(picture)).slice(-2).map(toNumber);
      return agree(n.extra, two - one);
    },
  ],
  [
    'the time saved is the difference of the means, and the middle row loses most of it',
    clicks,
    (n, _v, picture) => {
      const [at64, middle, at128] = [...picture.matchAll(/>[a-z ]*[a-z] (\d+) ms</g)].map(
        ([, ms]) => Number(ms),
      );
      return n.saved === at64 - at128 && middle - at128 > n.saved / 2;
    },
  ],
])('%s', async (_, figure, holds) => {
  const broken = [];
  for (const values of sweep(figure, 7)) {
    const run = figure.run(values);
    const numbers = Object.fromEntries(
      Object.entries(figure.numbers).map(([name, number]) => [name, toNumber(number(run))]),
    );
    if (!holds(numbers, values, await pictureOf(figure, run))) broken.push({ values, numbers });
  }
  expect(broken).toEqual([]);
});

test('frames are numbered from 0, as in a script and in the lab', async () => {
  const run = runAt(route);
  const { index } = run.frames.findLast(({ time }) => time <= route.playhead.start);
  expect(await pictureOf(route, run)).toContain(`>frame ${index}<`);
  const columns = (await pictureOf(handover, runAt(handover))).match(/frame \d+/g);
  expect(columns.slice(0, 2)).toEqual(['frame 0', 'frame 1']);
});
