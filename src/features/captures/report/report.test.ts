import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCapture } from '../../../formats/capture/read-capture.ts';
import { analyse } from './analysis.ts';
import { compareCaptures } from './figures.ts';
import { reportOn } from './report.ts';
import { evenCosts, sampleCapture } from './sample-captures.ts';
import { periodOf } from './spikes.ts';

const steady = (fps, seconds = 4) => Array(Math.round(fps * seconds)).fill(1000 / fps);
const textOf = (capture) => (Array.isArray(capture) ? capture.join('\n') : capture);
const streamOf = async (capture) => (await readCapture([Buffer.from(textOf(capture))])).streams[0];
const analysed = async (capture, screen?) => analyse(await streamOf(capture), screen);

/** Each finding's words by its kind, and the kinds that lead. */
async function report(capture, settings = {}, fpsMax?) {
  const made = reportOn(await streamOf(capture), settings, fpsMax);
  const byKind = made.findings.map((f) => [f.kind, `${f.title.en}. ${f.text.en}`]);
  const lead = made.findings.filter((f) => f.section === 'lead').map((f) => f.kind);
  const unknown = made.unknowns.map(({ en }) => en).join(' ');
  return { ...made, ...Object.fromEntries(byKind), lead, unknown };
}

/** 400 fps, with one part taking 16 ms at these times. */
function spiky(part, times, seconds = 8) {
  const due = [...times];
  return sampleCapture(
    (at) => ({
      ...evenCosts(2.4, 1.5)(at),
      ...(at.seconds >= due[0] && due.shift() && { [part]: 16 }),
    }),
    { seconds },
  );
}
const every = (period, count) => Array.from({ length: count }, (_, i) => 0.3 + i * period);

/** Only these columns of a sample capture. */
function only(capture, ...names) {
  const rows = capture.split('\n').map((row) => row.split(','));
  return rows.map((cells) => names.map((name) => cells[rows[0].indexOf(name)]).join()).join('\n');
}

describe('a healthy capture gets no problem and no advice', () => {
  test.each([
    ['60 fps with jitter', sampleCapture(evenCosts(16, 8))],
    ['144 fps with jitter', sampleCapture(evenCosts(6.8, 4, 0.1))],
    ['400 fps with much jitter', sampleCapture(evenCosts(2.4, 1.5, 0.18))],
    ['a cap', sampleCapture(evenCosts(2, 2), { capFps: 240 })],
    ['a cap just under the GPU', sampleCapture(evenCosts(2, 8), { capFps: 115 })],
    ['a busy GPU with no queue', sampleCapture(evenCosts(7, 8))],
    ['variable refresh in its range', sampleCapture(evenCosts(9, 5), { sync: 'vrr' })],
    ['a list at 60 fps', steady(60)],
  ])('%s', async (_, capture) => {
    const found = await report(capture);
    expect(found.lead).toEqual(['verdict']);
    expect(found.verdict).toMatch(/^Steady at \d+ fps: no problem found/);
    expect(found.advice).toBeUndefined();
    expect(found.findings.length).toBeLessThanOrEqual(4);
  });

  test('but a moment is not called healthy, nor is a slide show', async () => {
    expect((await report(steady(100, 0.5))).verdict).toMatch(/^Too short/);
    expect((await report([16.7])).verdict).toMatch(/^Too short/);
    expect((await report(steady(8))).slowdown).toMatch(/^Only 8 fps/);
  });
});

test('the average is frames over time, and a low is the mean of the longest frames', async () => {
  const { figures } = await report([...Array(148).fill(10), 20, 60]);
  expect(figures.fps).toBeCloseTo(150 / 1.56, 6);
  expect([figures.low1Fps, figures.low01Fps]).toEqual([25, 1000 / 60]);
});

describe('spikes', () => {
  test('lead with their number, length, period and cause', async () => {
    const found = await report(spiky('gpu', every(0.7, 11)));
    expect(found.lead).toEqual(['spikes']);
    expect(found.spikes).toMatch(
      /^11 spikes of about 16 ms, one every 0.7 s, while the GPU was busy.*A cap will not cure these/,
    );
    expect(found.advice).toBeUndefined();
  });

  test('get no period or cause that the file does not show', async () => {
    const capture = spiky('cpu', [0.4, 0.9, 2.6, 3, 5.5, 6.7]);
    expect((await report(capture)).spikes).toMatch(/^6 spikes of about 16 ms, on the CPU's side\./);
    expect((await report(only(capture, 'MsBetweenPresents'))).spikes).toMatch(/^6 [^,]*ms\./);
  });

  test("a wait in Present belongs to the next row's frame time", async () => {
    const rows = Array(900).fill('4,0.2').with(500, '4,26').with(501, '30,0.2');
    const found = await report(['MsBetweenPresents,MsInPresentAPI', ...rows]);
    expect(found.spikes).toMatch(/^1 spike of 30 ms, while the game waited in Present/);
  });

  test('are judged against the refresh rate', async () => {
    const times = steady(400).map((ms, frame) => (frame % 200 === 99 ? 7 : ms));
    expect((await analysed(times, { refreshHz: 60 })).spikes).toHaveLength(0);
    expect((await analysed(times, { refreshHz: 240 })).spikes).toHaveLength(8);
  });

  test('long frames in a row are one, and a change of scene is none', async () => {
    const { spikes } = await analysed([...steady(200), 30, 50, 30, ...steady(200), ...steady(50)]);
    expect(spikes).toMatchObject([{ frame: 801, ms: 50, first: 800, last: 802 }]);
  });

  test('a period outlives a missed spike and a stray one, and needs four', () => {
    expect(periodOf([1, 2, 3, 5, 6, 7, 7.4, 8, 9, 10, 11])).toBe(1);
    expect(periodOf([1, 2, 3])).toBeUndefined();
  });

  test('one slight spike is no problem, and a pause may be a loading screen', async () => {
    expect((await report(steady(200).with(99, 11))).lead).toEqual(['verdict']);
    const { spikes } = await report(steady(200).with(99, 2400));
    expect(spikes).toContain('loading screen');
    expect(spikes).not.toContain('cure');
  });

  test('the longest is placed', async () => {
    const found = await report([...steady(100, 2), 350, ...steady(100, 2), 60]);
    expect(found.spikes).toMatch(/^2 spikes of 60 ms to 350 ms.*350 ms, 2 s into/);
    expect(found.findings[0].range).toEqual({
      start: expect.closeTo(1.95, 6),
      end: expect.closeTo(2.41, 6),
      focus: expect.closeTo(2.35, 6),
    });
  });
});

test('frames that alternate are not spikes, and have no typical length', async () => {
  const found = await report(Array.from({ length: 320 }, (_, frame) => (frame % 2 ? 15 : 1)));
  expect(found.lead).toEqual(['uneven']);
  expect(found.uneven).toMatch(/^Frames alternate between 1 ms and 15 ms.*125 fps/);
});

describe('the screen', () => {
  const missing = sampleCapture(evenCosts(4, 14, 0.2), {
    sync: 'vsync',
    refreshHz: 60,
    framesInFlight: 1,
  });

  test.each([
    ['dropped frames', evenCosts(3, 2), { sync: 'composed', refreshHz: 75 }, 75],
    ['vsync that holds the game back', evenCosts(3, 2), { sync: 'vsync', refreshHz: 165 }, 165],
    ['60 fps on 144 Hz', evenCosts(3, 2), { sync: 'composed', capFps: 60 }, 144],
    ['not a cap without vsync', evenCosts(3, 2, 0), { capFps: 120 }, undefined],
    [
      'not half the rate',
      evenCosts(3, 2),
      { sync: 'vsync', refreshHz: 120, capFps: 60 },
      undefined,
    ],
    ['not a cap on a variable screen', evenCosts(3, 2, 0), { sync: 'vrr', capFps: 120 }, undefined],
  ])('its rate comes from the file: %s', async (_, costs, machine, hz) => {
    const found = await report(sampleCapture(costs, { ...machine, seconds: 3 }));
    expect(found.screen.refreshHz).toBe(hz);
    expect(found.unknown.includes('Until you give it')).toBe(hz === undefined);
  });

  test('a given rate wins, and a disagreement is pointed out', async () => {
    const found = await report(missing, { capturedOn: { refreshHz: 144 } });
    expect(found.unknown).toMatch(/You gave 144 Hz.*60 Hz/);
  });

  test('missed refreshes are one finding, also in a list', async () => {
    expect((await report(missing)).lead).toEqual(['cadence']);
    const list = await report(
      steady(60, 8).map((ms, frame) => (frame ** 2 % 7 === 0 ? 2 * ms : ms)),
    );
    expect(list.cadence).toMatch(/^Frames take either 16.7 ms or 33.3 ms.*60 Hz/);
  });

  test('two frame times that happen to fit some screen are not blamed on it', async () => {
    const alternating = (a, b) => Array.from({ length: 600 }, (_, frame) => (frame % 2 ? a : b));
    expect((await report(alternating(6, 10))).lead).toEqual(['uneven']);
    expect((await report(alternating(10, 20))).lead).toEqual(['uneven']);
    expect((await report([...steady(120), ...steady(60)])).lead).toEqual(['slowdown']);
  });

  test('frames never shown lead, with the compositor', async () => {
    const found = await report(
      sampleCapture(evenCosts(8.2, 2), { sync: 'composed', refreshHz: 60 }),
    );
    expect(found.lead).toEqual(['unshown']);
    expect(found.unshown).toMatch(/^50% of the frames never reached.*60 Hz.*compositor/);
  });

  test('a picture that stays too long is found, though no frame was late', async () => {
    const rows = Array(600).fill('8,8').with(300, '8,90');
    expect((await report(['MsBetweenPresents,MsBetweenDisplayChange', ...rows])).lead).toEqual([
      'holds',
    ]);
  });
});

test.each([
  ['gpu', evenCosts(2, 8), {}],
  ['cpu', evenCosts(6, 2, 0.1), {}],
  ['held', evenCosts(2, 2), { capFps: 200 }],
  ['held', evenCosts(2, 8), { capFps: 115 }],
  ['screen', evenCosts(2, 2), { sync: 'vsync' }],
  ['both', ({ seconds }) => ({ cpu: 5, gpu: seconds % 2 < 1 ? 3 : 6 }), {}],
])('the pace is set by: %s', async (pacer, costs, machine) => {
  expect((await analysed(sampleCapture(costs, machine))).pacer).toBe(pacer);
});

test('a limiter outside the game, just under the GPU, sets the pace in place of the GPU', async () => {
  const header = 'MsBetweenPresents,MsCPUBusy,MsCPUWait,MsGPUBusy,MsUntilDisplayed';
  const pacerOf = async (row) => (await analysed([header, ...Array(500).fill(row)])).pacer;
  expect(await pacerOf('8.7,2,6.7,8,8')).toBe('held');
  // The GPU with a queue, and with one frame in flight.
  expect(await pacerOf('8.7,2,6.7,8,22')).toBe('gpu');
  expect(await pacerOf('8.7,0.6,8.1,8,8')).toBe('gpu');
});

test('a problem in a short capture comes with the word that it is short', async () => {
  expect((await report(steady(200, 1).with(100, 40))).unknown).toContain('too short');
  expect((await report(steady(200, 4).with(100, 40))).unknown).not.toContain('too short');
});

describe('advice on a cap', () => {
  const vrr = { capturedOn: { refreshHz: 144, vrr: true } };

  test('a variable screen at its top rate looks fixed, so its cap is given too', async () => {
    const capture = sampleCapture(evenCosts(2, 3), { sync: 'vrr' });
    expect((await report(capture)).advice).toMatch(/^Try a cap of 143 fps.*FreeSync.*use 139\.$/);
    expect((await report(capture, vrr)).advice).not.toContain('FreeSync');
  });

  test('variable refresh without its top rate gets no cap, and the reason', async () => {
    const found = await report(steady(400), { capturedOn: { vrr: true } });
    expect(found.advice).toBeUndefined();
    expect(found.unknown).toContain('whether variable refresh needs a cap');
  });

  test("a cap for the GPU's queue owns up to the judder that it adds under vsync", async () => {
    const adviceOn = async (sync) =>
      (await report(sampleCapture(evenCosts(3, 18, 0.02), { sync, refreshHz: 60 }))).advice;
    expect(await adviceOn('vsync')).toMatch(/^Try a cap of 53 fps.*about 7 refreshes a second/);
    expect(await adviceOn(undefined)).not.toContain('judder');
  });

  test.each([
    ['the GPU', evenCosts(2, 8), { framesInFlight: 3 }, {}, 115],
    ['vsync', evenCosts(4, 6), { sync: 'vsync', refreshHz: 60 }, {}, 59],
    ['a variable screen', evenCosts(2, 3), { sync: 'vrr' }, vrr, 139],
  ])(
    'a queue for %s gets a cap, and following it bears out the prediction',
    async (_, costs, machine, settings, capFps) => {
      const found = await report(sampleCapture(costs, machine), settings);
      expect(found.delay).toMatch(/^Frames queue/);
      expect(found.advice).toContain(`Try a cap of ${capFps} fps`);
      const predictedMs = Number(
        /^Prediction: ([\d.]+) ms.*not a measurement/.exec(found.prediction)[1],
      );
      const { typical } = await analysed(sampleCapture(costs, { ...machine, capFps }));
      expect(Math.abs(typical.cpuBusyMs - 1000 / capFps)).toBeLessThan(0.5);
      const { cpu } = costs({ noise: () => 1 });
      expect(Math.abs(cpu + typical.untilShownMs - predictedMs)).toBeLessThan(1.5);
    },
  );

  test("there is no prediction without the GPU's time", async () => {
    const found = await report(steady(300), vrr);
    expect([found.advice, found.prediction]).toEqual([
      expect.stringContaining('fps_max 139'),
      undefined,
    ]);
  });

  test('a rate that swings gets a cap that it can hold, and a loading screen gets none', async () => {
    expect((await report([...steady(250), ...steady(121)])).advice).toContain('Try fps_max 120');
    const loading = await report([...steady(250, 9), ...steady(12, 3), ...steady(250, 9)]);
    expect(loading.slowdown).toMatch(/^The rate falls from 250 to 12 fps/);
    expect(loading.advice).toBeUndefined();
  });

  test("a steady rate is the config's cap only if it fits", async () => {
    const other = await report(steady(80), {}, 999);
    expect(other.findings[0].title.en).toBe('Something other than fps_max holds you at 80 fps');
    expect(other.advice).toBeUndefined();
    expect((await report(steady(286), {}, 300)).pace).toMatch(/^Your fps_max 300 holds/);
    expect((await report(steady(59.5), {}, 60)).advice).toMatch(/^Raise fps_max to 70/);
  });
});

describe('the ticks', () => {
  test("are said to be CS:GO's model, and give no advice on another game", async () => {
    const found = await report(sampleCapture(evenCosts(2, 2), { capFps: 60 }));
    expect(found.ticks).toContain("cs2.exe is not CS:GO: the ticks are CS:GO's model");
    expect(found.advice).toBeUndefined();
  });

  test('beat four times a second at 60 fps, and not at rates that fit or are far off', async () => {
    expect((await report(steady(60, 10))).ticks).toMatch(/With several: 40\..*4 times a second/);
    expect((await report(steady(128))).ticks).not.toContain('slips');
    expect((await report(steady(160))).ticks).not.toContain('slips');
  });

  test('lose and gain game time', async () => {
    expect((await report([8, 350, 8])).ticks).toContain('250 ms of game time lost');
    expect((await report(steady(2000, 1))).ticks).toMatch(
      /2,000 frames took under 1 ms.*1 s ahead/,
    );
  });

  test('replay a frame of centuries, from a counter that wrapped, as one day', async () => {
    expect((await report([8, 1.8e16, 8])).summary).toMatchObject({
      frames: 3,
      maxFrameTime: 86_400,
    });
  });

  test('are counted at 64 and 128 whatever the tick rate', async () => {
    const { ticks } = await report(steady(64, 1), { tickrate: 100 });
    expect(ticks).toMatch(/At 64 tick they would be 0 and 0.*128 tick they would be 0 and 64/);
  });
});

test('whatever the cells hold, every sentence has its numbers', async () => {
  const cell = fc.constantFrom('NA', '0', '1', '-1', '0.001', '4', '8.33', '16.67', '33.33', '900');
  const names = [
    'Dropped',
    'SyncInterval',
    'MsBetweenDisplayChange',
    'MsUntilDisplayed',
    'MsUntilRenderComplete',
    'MsCPUBusy',
    'MsCPUWait',
    'MsGPUBusy',
  ];
  const pattern = fc.array(
    fc.tuple(
      fc.constantFrom(8.33, 16.67, 33.33, 700),
      fc.array(cell, { minLength: 8, maxLength: 8 }),
    ),
    { minLength: 1, maxLength: 3 },
  );
  const screen = fc.constantFrom(undefined, { refreshHz: 60 }, { refreshHz: 60, vrr: true });
  const property = fc.asyncProperty(
    fc.subarray(names),
    pattern,
    screen,
    async (columns, rows, capturedOn) => {
      const lines = Array.from({ length: 270 }, (_, row) => rows[row % rows.length]).map(
        ([ms, cells]) => [ms, ...cells.slice(0, columns.length)].join(),
      );
      const { findings, unknowns } = await report(
        [['MsBetweenPresents', ...columns].join(), ...lines],
        { capturedOn },
      );
      expect(findings[0].section).toBe('lead');
      expect(JSON.stringify([findings, unknowns])).not.toMatch(/NaN|undefined|∞|null/);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

describe('two captures', () => {
  const verdict = async (...captures) =>
    compareCaptures(...(await Promise.all(captures.map((each) => analysed(each))))).verdict.en;
  const gpuBound = (machine) => sampleCapture(evenCosts(2, 8), machine);

  test('show what a change gained and cost', async () => {
    expect(await verdict(gpuBound({}), gpuBound({ capFps: 100 }))).toBe(
      'Better: present to screen. Worse: average and 1% low.',
    );
    expect(await verdict(spiky('cpu', every(0.7, 11)), spiky('cpu', []))).toContain(
      'spikes a minute',
    );
  });

  test('do not differ by chance, and are not judged if one is too short', async () => {
    expect(await verdict(gpuBound({ seed: 1 }), gpuBound({ seed: 2 }))).toBe(
      'No clear difference.',
    );
    expect(await verdict(spiky('cpu', [1, 4]), spiky('cpu', [2]))).not.toContain('spikes');
    expect(await verdict(gpuBound({}), steady(500, 0.2))).toMatch(/^No verdict/);
  });
});
