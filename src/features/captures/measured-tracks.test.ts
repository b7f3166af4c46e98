import { expect, test } from 'vitest';
import { readCapture } from '../../formats/capture/read-capture.ts';
import { Plot } from '../../timeline/plot.ts';
import { finish } from '../../trace/job.ts';
import { barsOf, measuredTracks } from './measured-tracks.ts';

const barsIn = async (...lines) =>
  finish(barsOf((await readCapture([Buffer.from(lines.join('\n'))])).streams[0]));
/** Each bar's frame, start and length, in ms. */
const listed = (table) =>
  Array.from({ length: table.length }, (_, row) => table.row(row)).map(
    ({ frame, time, seconds }) => [frame, Math.round(time * 1e3), Math.round(seconds * 1e3)],
  );

test('between two presents lie the wait of one frame and the work of the next', async () => {
  const bars = await barsIn(
    'MsBetweenPresents,MsInPresentAPI,MsUntilDisplayed',
    '10,2,5',
    '10,3,0',
    '10,1,4',
  );
  expect(listed(bars.wait).join(' ')).toBe('0,10,2 1,20,3');
  expect(listed(bars.work).join(' ')).toBe('1,12,8 2,23,7');
  expect(listed(bars.shown)).toEqual([[0, 15, 19]]);
  expect(listed(bars.unshown)).toEqual([[1, 20, 0]]);
  const drawn = measuredTracks(bars, 'en').filter(({ isEmpty }) => !isEmpty);
  expect(drawn.map(({ title }) => title)).toEqual(['CPU, measured', 'Screen, measured']);
});

test('a frame that is timed from its start holds its own work and wait', async () => {
  const bars = await barsIn('CPUBusy,CPUWait,DisplayLatency,DisplayedTime', '6,4,9,10', '7,3,9,10');
  expect(listed(bars.work).join(' ')).toBe('0,0,6 1,10,7');
  expect(listed(bars.wait).join(' ')).toBe('0,6,4 1,17,3');
  expect(listed(bars.shown)).toEqual([[0, 9, 10]]);
});

test("the GPU's spike is drawn and can be pointed at from far out", async () => {
  const bars = await barsIn(
    'MsBetweenPresents,MsGPUBusy',
    ...Array(9000).fill('5,3').with(4500, '5,40'),
  );
  expect(listed(bars.gpu).slice(4500, 4502).join(' ')).toBe('4500,22500,40 4501,22540,3');
  const gpu = measuredTracks(bars, 'en')[1];
  const plot = new Plot({ from: 0, to: 45 }, 600);
  expect(gpu.draw(plot).shapes).toContainEqual(expect.objectContaining({ text: '40 ms' }));
  expect(gpu.hit(plot, 301, 5).explanation).toMatchObject({ title: 'frame 4,500', value: '40 ms' });
});

test('a long capture is built in steps, with no seam between them', () => {
  const frameTimesMs = new Float64Array(20_000).fill(5);
  const job = barsOf({ frameTimesMs, measured: { gpuBusyMs: new Float32Array(20_000).fill(3) } });
  expect([job.next().done, job.next().done]).toEqual([false, false]);
  expect(listed(finish(job).gpu)).toEqual(Array.from(frameTimesMs, (ms, i) => [i, i * ms, 3]));
});
