import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { chooseStream } from './choose-stream.ts';
import { readCapture } from './read-capture.ts';
import { reportOn } from '../../features/captures/report/report.ts';

const folder = fileURLToPath(new URL('../../../../shared/captures/', import.meta.url));
const read = (file) => readCapture(createReadStream(folder + file), { fileName: file });

if (existsSync(`${folder}expected.tsv`)) {
  const table = readFileSync(`${folder}expected.tsv`, 'utf8');
  const rows = Papa.parse(table, { header: true, skipEmptyLines: true }).data;

  test.each([...new Set(rows.map((row) => row.file))])('%s is read as expected', async (file) => {
    const expected = rows.filter((row) => row.file === file);
    if (expected[0].rows_are === 'samples') {
      await expect(read(file)).rejects.toThrow(/samples/);
      return;
    }
    const { streams, warnings } = await read(file);
    expect(warnings).toEqual([]);
    expect(streams.map((stream) => ({ ...stream, frames: stream.frameTimesMs.length }))).toEqual(
      expected.map((row) =>
        expect.objectContaining({
          application: row.application,
          isWhole: true,
          warnings: [],
          pid: Number(row.pid),
          swapChain: row.swap_chain,
          frames: Number(row.frames),
          totalMs: expect.closeTo(Number(row.total_ms), 3),
          maxMs: expect.closeTo(Number(row.max_ms), 3),
        }),
      ),
    );
    expect(chooseStream(streams).application).not.toBe('dwm.exe');
  });

  test('the capture of CS:GO makes the known number of ticks', async () => {
    const [stream] = (await read('presentmon-csgo_v1_2019.csv')).streams;
    expect(reportOn(stream).summary).toMatchObject({ ticks: 2314, framesWithoutTick: 1951 });
    expect(reportOn(stream, { tickrate: 128 }).summary).toMatchObject({
      ticks: 4629,
      framesWithoutTick: 92,
      framesWithSeveralTicks: 456,
    });
  });
} else {
  test('real captures are read as expected', ({ skip }) => {
    skip('No real captures in ../shared/captures.');
  });
}
