import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from './number-column.ts';
import { readCapture } from './read-capture.ts';

async function measure(...lines) {
  const { streams } = await readCapture([Buffer.from(lines.join('\n'))]);
  const entries = Object.entries(streams[0].measured);
  return Object.fromEntries(entries.map(([k, v]) => [k, v instanceof Float32Array ? [...v] : v]));
}

test.each([
  [
    'PresentMon 1',
    'MsBetweenPresents,Dropped,msUntilDisplayed,msGPUActive',
    '8,0,12.5,3',
    '8,1,0,4',
  ],
  [
    'PresentMon 2.0',
    'CPUBusy,CPUWait,GPUBusy,DisplayLatency,DisplayedTime',
    '6,2,3,18.5,16',
    '6,2,4,0,0',
  ],
  ['PresentMon 2.3', 'MsBetweenPresents,MsUntilDisplayed,MsGPUBusy', '8,12.5,3', '8,NA,4'],
  [
    'a spreadsheet',
    'MsBetweenPresents;DROPPED;MsUntilDisplayed;MsGPUBusy',
    '8;FALSE;"12,5"; 3,0',
    '8;TRUE;;4',
  ],
  [
    'CapFrameX JSON',
    '{"Runs": [{"CaptureData": {"MsBetweenPresents": [8, 0, 8], "Dropped": [false, false, true],',
    '"MsUntilDisplayed": [12.5, 1, 0], "MsGPUBusy": null, "GpuActive": [3, 9, 4]}}]}',
  ],
])('%s gives what was shown, its delay and the GPU', async (_, ...lines) => {
  const measured = await measure(...lines);
  expect(measured).toMatchObject({ shown: [1, 0], untilShownMs: [12.5, NaN], gpuBusyMs: [3, 4] });
  expect(measured.gaps).toEqual({});
});

test('a plain decimal is read exactly as Number reads it', () => {
  const cells = fc.stringMatching(/^\d{1,9}\.?\d{0,9}$/);
  fc.assert(
    fc.property(cells, (cell) => parseNumber(cell) === Number(cell)),
    { seed: 1, numRuns: 2000 },
  );
  expect(['', '.', '1.2.3', '0x10'].map(parseNumber)).toEqual([NaN, NaN, NaN, NaN]);
});

test('NA, zero and impossible cells are left out and counted', async () => {
  const cells = ['3', 'NA', '', 'x', '0', '0.000', '-2', '1.8e16', '1e999', '5'];
  const { gpuBusyMs, gaps } = await measure(
    'MsBetweenPresents,MsGPUBusy',
    ...cells.map((cell) => `8,${cell}`),
  );
  expect(gpuBusyMs.filter((ms) => !Number.isNaN(ms))).toEqual([3, 5]);
  expect(gaps).toEqual({ gpuBusyMs: { missing: 3, zero: 2, impossible: 3, cells: 10 } });
});

test('a column with no usable cell says nothing, and an animation error may be negative', async () => {
  const measured = await measure(
    'MsBetweenPresents,MsGPUBusy,MsAnimationError',
    '8,0,−2',
    '8,0,-9e9',
  );
  expect(measured.gpuBusyMs).toBeUndefined();
  expect(measured.animationErrorMs).toEqual([-2, NaN]);
});

test('measurements stay with their frames when rows are left out', async () => {
  const times = ['8', 'NA', '8', '50000', '8', '8', '8'];
  const clock = [8, 8, 16, 24, 32, 40, 48];
  const rows = times.map((ms, row) => `${clock[row]},${ms},${row + 1}`);
  expect((await measure('TimeInMs,MsBetweenPresents,MsGPUBusy', ...rows)).gpuBusyMs).toEqual([
    1, 3, 5, 6, 7,
  ]);
});

test.each([
  ['Composed: Flip', true],
  ['Hardware Composed: Independent Flip', false],
  ['Other', undefined],
])('whether "%s" goes through the compositor', async (mode, isComposed) => {
  expect((await measure('MsBetweenPresents,PresentMode', `8,${mode}`)).isComposed).toBe(isComposed);
});

test('a number in brackets or before a minus is negative, as in accounts', async () => {
  const cells = [
    '(1.5)',
    ' (1,5) ',
    '(1,234.5)',
    '1.5-',
    '-1-',
    '(1-)',
    '(-1)',
    '()',
    '(1',
    '(ms)',
  ];
  expect(cells.map(parseNumber)).toEqual([-1.5, -1.5, -1234.5, -1.5, NaN, NaN, NaN, NaN, NaN, NaN]);
  const measured = await measure(
    'MsBetweenPresents,MsAnimationError,MsGPUBusy',
    '8,(2.5),(3)',
    '8,1,4',
  );
  expect(measured).toMatchObject({ animationErrorMs: [-2.5, 1], gpuBusyMs: [NaN, 4] });
  expect(measured.gaps).toEqual({ gpuBusyMs: { missing: 0, zero: 0, impossible: 1, cells: 2 } });
});
