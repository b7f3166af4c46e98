import { describe, expect, test } from 'vitest';
import { readCapture } from '../../../formats/capture/read-capture.ts';
import { reportOn } from './report.ts';

const steady = (fps, seconds = 4) => Array(Math.round(fps * seconds)).fill(1000 / fps);
/** A machine whose rate follows the scene, between two rates. */
const wandering = (low, high) =>
  Array.from(
    { length: 2000 },
    (_, i) => 1000 / (low + ((high - low) * (1 + Math.sin(i / 90))) / 2),
  );

async function report(timesMs, tickrate = 64, fpsMax?) {
  const { streams } = await readCapture([Buffer.from(timesMs.join('\n'))]);
  const { findings, summary } = reportOn(streams[0], { tickrate }, fpsMax);
  const byKind = findings.map((f) => [f.kind, { ...f, words: `${f.title.en}. ${f.text.en}` }]);
  return { summary, ...Object.fromEntries(byKind) };
}

test('average fps is frames over total time', async () => {
  expect((await report([10, 30, 10, 30])).summary.fps).toBeCloseTo(50, 4);
});

test('60 fps on 64 tick beats four times a second', async () => {
  const found = await report(steady(60, 10));
  expect(found.beating.words).toContain('4 times a second');
  expect(found['several-ticks'].words).toMatch(/^40 frames \(6.7%\)/);
  expect(found['no-tick'].range).toBeUndefined();
  expect(found.cap.words).toContain('near 60 fps');
});

test('a rate that fits the ticks, or is far from fitting them, has no beat', async () => {
  expect((await report(steady(128))).beating.words).toContain('in step');
  expect((await report(steady(160))).beating.words).toContain('No slow beat');
});

test('a hitch is placed, with the time that it lost', async () => {
  const { hitches } = await report([...steady(100, 2), 350, ...steady(100, 2), 60]);
  expect(hitches.words).toMatch(/^2 hitches, 250 ms of game time lost.*350 ms, 2 s into/);
  expect(hitches.range).toEqual({
    start: expect.closeTo(1.95, 6),
    end: expect.closeTo(2.41, 6),
    focus: expect.closeTo(2.35, 6),
  });
});

test('a frame of centuries, from a counter that wrapped, is replayed as one day', async () => {
  expect((await report([8, 1.8e16, 8])).summary).toMatchObject({ frames: 3, maxFrameTime: 86_400 });
});

test('frames under a millisecond put game time ahead', async () => {
  expect((await report(steady(2000, 1)))['too-fast'].words).toMatch(/^2,000 frames.*1 s ahead/);
});

test('64 and 128 tick are compared whatever the tick rate', async () => {
  const { words } = (await report(steady(64, 1), 100))['tick-rates'];
  expect(words).toMatch(/64 ticks: 0 frames run none, and 0 several.*128 ticks.*64 several/);
});

describe('which fps_max to use', () => {
  test.each([
    ['a cap under the tick rate', steady(118), 128, 'Raise fps_max to 140'],
    ['a cap that only suits 64 tick', steady(118), 64, '128-tick server it takes 140'],
    ['a cap that holds', steady(296), 128, 'fps_max 300 suits'],
    ['a fast machine with no cap', wandering(183, 320), 128, 'Use fps_max 180 for even frames'],
    ['a machine slower than the ticks', wandering(90, 160), 128, 'Use fps_max 0'],
    [
      'a machine around 1,000 fps',
      wandering(800, 1500).concat(wandering(800, 1500)),
      64,
      'use fps_max 1000',
    ],
    ['a moment', steady(100, 0.5), 64, 'Too short'],
  ])('%s', async (_, times, tickrate, advice) => {
    expect((await report(times, tickrate)).advice.words).toContain(advice);
  });

  test.each([
    ['vsync under the tick rate', 60, 0, /^Something other than fps_max.*vsync.*about 70 fps/],
    ['vsync under a higher fps_max', 144, 300, /^Use fps_max 140 .*has fps_max 300.*vsync/],
    ['vsync just over the tick rate', 65, 0, /^Use fps_max 0.*little to spare.*vsync/],
    ["the config's own cap", 286, 300, /suits this machine/],
    ["the config's own cap, too low", 59.5, 60, /^Raise fps_max to 70/],
  ])('with a config: %s', async (_, fps, fpsMax, advice) => {
    const { words } = (await report(steady(fps), 64, fpsMax)).advice;
    expect(words).toMatch(advice);
    if (fpsMax === 0) expect(words).not.toContain('record again with fps_max 0');
  });

  test('a rate that follows the scene is not taken for a cap', async () => {
    expect((await report(wandering(183, 320))).cap.words).toContain('No cap');
  });
});
