import { describe, expect, test } from 'vitest';
import { readCapture } from './read-capture.ts';

const streamOf = async (text) => (await readCapture([Buffer.from(text)])).streams[0];
const warningsOf = (stream) => stream.warnings.map(({ en }) => en).join('\n');

/** Uneven frames near 100 fps, with one real hitch. */
function framesOf(count = 400) {
  let end = 0;
  return Array.from({ length: count }, (_, index) => {
    const ms = index === 150 ? 300 : 10 + Math.sin(index * index);
    return { index, ms, start: end, end: (end += ms) };
  });
}

const table = (header, row) => (frames) => [header, ...frames.map(row)].join('\n');
const presentMon = (names, row) => table(`ProcessID,${names}`, (frame) => `7,${row(frame)}`);
const timeOfDay = (ms) => new Date(ms).toISOString();
const mangoHud = table('fps,frametime,elapsed', (f) => `${1e3 / f.ms},${f.ms},${f.end * 1e6}`);

const WRITERS = Object.entries({
  seconds: presentMon('TimeInSeconds,MsBetweenPresents', (f) => `${f.end / 1e3 + 90},${f.ms}`),
  milliseconds: presentMon('TimeInMs,MsBetweenPresents', (f) => `${f.end},${f.ms}`),
  'a counter': presentMon('TimeInQPC,MsBetweenPresents', (f) => `${f.end * 1e4},${f.ms}`),
  'a slow counter': presentMon('CPUStartQPC,FrameTime', (f) => `${f.start * 3579},${f.ms}`),
  starts: presentMon('CPUStartTime,CPUBusy,CPUWait', (f) => `${f.start},${f.ms - 1},1`),
  dates: presentMon('CPUStartDateTime,FrameTime', (f) => `${timeOfDay(f.start)},${f.ms}`),
  "a table's starts": table('Time (s),Frame time', (f) => `${f.start / 1e3},${f.ms}`),
  "a table's ends": table('Timestamp,Frame time', (f) => `${f.end},${f.ms}`),
  MangoHud: mangoHud,
  CapFrameX: (frames) => {
    const TimeInSeconds = frames.map((f) => f.end / 1e3);
    const MsBetweenPresents = frames.map((f) => f.ms);
    return JSON.stringify({ Runs: [{ CaptureData: { TimeInSeconds, MsBetweenPresents } }] });
  },
});

describe.each(WRITERS)('a clock of %s', (_, write) => {
  test('passes a whole capture, with its hitch', async () => {
    const whole = { isWhole: true, maxMs: 300, warnings: [] };
    expect(await streamOf(write(framesOf()))).toMatchObject(whole);
  });

  test.each([
    ['a stretch', ({ index }) => index < 200 || index > 220],
    ['every tenth row', ({ index }) => index % 10 !== 3],
  ])('shows that %s is left out', async (_, isKept) => {
    const stream = await streamOf(write(framesOf().filter(isKept)));
    expect(stream.isWhole).toBe(false);
    expect(warningsOf(stream)).toContain('Rows are missing');
  });

  test('disproves a frame that never happened', async () => {
    const frames = framesOf();
    const stream = await streamOf(write(frames.with(40, { ...frames[40], ms: 50_000 })));
    expect(stream).toMatchObject({ isWhole: true, maxMs: 300, frameTimesMs: { length: 399 } });
    expect(warningsOf(stream)).toMatch(/^Left out 1 row.*frame 40 claims 50 s/);
  });

  test('may start again, as in two captures that were joined', async () => {
    expect((await streamOf(write([...framesOf(), ...framesOf()]))).warnings).toEqual([]);
  });
});

test('a counter at the usual rate shows that every other row is left out', async () => {
  const write = presentMon('TimeInQPC,MsBetweenPresents', (f) => `${f.end * 1e4},${f.ms}`);
  const stream = await streamOf(write(framesOf().filter(({ index }) => index % 2)));
  expect(warningsOf(stream)).toContain('--exclude_dropped');
});

test.each([
  ['a clock of whole seconds', (f) => `${Math.floor(f.end / 1e3)},${f.ms}`],
  ['a clock of hundredths', (f) => `${(f.end / 1e3).toFixed(2)},${f.ms}`],
  ['a clock that stands still', (f) => `0,${f.ms}`],
  ['rounded frame times', (f) => `${(f.index * 4.167) / 1e3},4`],
])('%s is no fault', async (_, row) => {
  expect((await streamOf(table('Time,Frame time', row)(framesOf()))).warnings).toEqual([]);
});

test('repeated rows are pointed out', async () => {
  const write = presentMon('TimeInMs,MsBetweenPresents', (f) => `${f.end},${f.ms}`);
  const stream = await streamOf(write(framesOf().flatMap((frame) => [frame, frame])));
  expect(stream.isWhole).toBe(false);
  expect(warningsOf(stream)).toContain('Rows may be repeated');
});

test.each([2, 6, 9, 10.3, 12, 100])('samples every %d ms are refused', async (intervalMs) => {
  const frames = framesOf(140);
  const samples = Array.from({ length: Math.floor(1300 / intervalMs) }, (_, index) => {
    const end = 20 + index * intervalMs;
    return { end, ms: frames.findLast((frame) => frame.end <= end)!.ms };
  });
  await expect(streamOf(mangoHud(samples))).rejects.toThrow(/samples.*log_interval=0/);
  const other = table('Time (ms),Frame time', (f) => `${f.end},${f.ms}`);
  await expect(streamOf(other(samples))).rejects.toThrow(/samples.*a row for every frame/);
});

test("where FRAPS's frame numbers skip, the gap is not a frame", async () => {
  const write = table('Frame, Time (ms)', (f) => `${f.index + 1}, ${f.start}`);
  const stream = await streamOf(write(framesOf(100).toSpliced(30, 20)));
  expect(stream.maxMs).toBeLessThanOrEqual(11);
  expect(warningsOf(stream)).toMatch(/Rows are missing.*FRAPS/);
});

test.each([
  ['no time', (f) => `7,Intel XeSS-FG,NA,0\n7,Application,${f.end},${f.ms}`],
  ['its row again', (f) => `7,AMD AFMF,${f.end},${f.ms}\n7,Application,${f.end},${f.ms}`],
  ['its row after', (f) => `7,Application,${f.end},${f.ms}\n7,AMD AFMF,${f.end},${f.ms}`],
])('a generated frame that has %s is left out', async (_, row) => {
  const frames = framesOf(30);
  const text = table('ProcessID,FrameType,TimeInMs,MsBetweenPresents', row)(frames);
  const { streams, warnings } = await readCapture([Buffer.from(text)]);
  expect([...streams[0].frameTimesMs]).toEqual(frames.map(({ ms }) => ms));
  expect(warnings).toEqual([]);
  expect(warningsOf(streams[0])).toMatch(/^Frame generation was on in 30 .*left out/);
});

test.each([
  ['Time (ms)', (f) => `"${Math.round(f.end).toLocaleString('en-US')}",${f.ms}`],
  ['Time', (f) => `${Math.round(f.end * 1e4) + 5e11},${f.ms}`],
  ['Time', (f) => `${f.start / 6e4},${f.ms}`],
  ['Elapsed', (f) => `${f.ms * 0.7},${f.ms}`],
  ['Time (ms)', (f) => `${Math.round(f.index * 5.9)},5`],
  ['Time (s)', (f) => `${(f.index * 0.0024).toFixed(3)},2`],
])('a complete log with a column %s is read (%#)', async (name, row) => {
  const stream = await streamOf(table(`${name},Frame time (ms)`, row)(framesOf()));
  expect(stream).toMatchObject({ isWhole: true, warnings: [], frameTimesMs: { length: 400 } });
});

test.each([
  ['Date', (f) => timeOfDay(f.index * 500)],
  ['Time', (f) => timeOfDay(f.index * 500).slice(11, 19)],
  ['Seconds', (f) => f.index / 2],
])('samples on a clock named %s are refused', async (name, clock) => {
  const write = table(`${name},Frame time (ms)`, (f) => `${clock(f)},${f.ms}`);
  await expect(streamOf(write(framesOf()))).rejects.toThrow(/timer samples/);
});

test('samples on a clock of no known unit get a warning', async () => {
  const write = table('Time,Frame time (ms)', (f) => `${f.index},${f.ms}`);
  expect(warningsOf(await streamOf(write(framesOf())))).toContain('may be timer samples');
});

describe.each(WRITERS)('on a clock of %s', (_, write) => {
  test.each([
    ['sorted', (frames) => frames.toSorted((a, b) => b.ms - a.ms)],
    ['reversed', (frames) => frames.toReversed()],
    ['swapped', (frames) => frames.map((_, i) => frames[i % 40 < 2 ? i ^ 1 : i])],
  ])('%s rows are out of order', async (_, shuffle) => {
    const stream = await streamOf(write(shuffle(framesOf())));
    expect(warningsOf(stream)).toMatch(/^The rows are out of order.*$/);
    expect(stream.frameTimesMs).toHaveLength(400);
  });
});

test('time that is lost with skipped rows is put down to them', async () => {
  const row = (f) => `${f.end},${f.index % 20 === 5 ? 'NA' : f.ms}`;
  const stream = await streamOf(presentMon('TimeInMs,MsBetweenPresents', row)(framesOf()));
  expect(warningsOf(stream)).toMatch(/^The skipped rows hold.*in every row\.$/);
});

test.each([
  ['ordinary frames', 7, true],
  ['stalls', 25, false],
])(
  'a few skipped rows that were %s leave a long capture whole: %i ms, %s',
  async (_, skippedMs, isWhole) => {
    let endMs = 0;
    const rows = Array.from({ length: 8000 }, (_, row) =>
      row % 400 === 5 ? `${(endMs += skippedMs)},NA` : `${(endMs += 7)},7`,
    );
    const stream = await streamOf(['TimeInMs,MsBetweenPresents', ...rows].join('\n'));
    expect(stream.isWhole).toBe(isWhole);
  },
);

test.each(['5\n1e300\n5\n5', 'TimeInMs,MsBetweenPresents\n5,5\n10,1e300\n15,5\n20,5'])(
  'one absurd value is left out, and shown short (%#)',
  async (text) => {
    const stream = await streamOf(text);
    expect(stream.totalMs).toBe(15);
    expect(warningsOf(stream)).toMatch(/^Left out 1 row.*claims 1\.0e\+300 ms/);
  },
);
