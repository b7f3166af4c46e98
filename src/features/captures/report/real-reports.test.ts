import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { chooseStream } from '../../../formats/capture/choose-stream.ts';
import { readCapture } from '../../../formats/capture/read-capture.ts';
import { analyse } from './analysis.ts';
import { runModel } from './prediction.ts';
import { reportOn } from './report.ts';
import { hasVsync } from './screen.ts';

const pathOf = (relative) => fileURLToPath(new URL(`../../../../${relative}`, import.meta.url));
const folder = pathOf('../shared/captures/');
const read = async (file, pid?) =>
  chooseStream((await readCapture(createReadStream(folder + file))).streams, pid);

/** The rules are those of docs/captures.md, and the same for every file. */
function modelOf({ typical, measured, screen, fps }) {
  const frameMs = 1e3 / fps;
  const gpuMs = typical.gpuBusyMs ?? Math.min(typical.untilRenderedMs, frameMs);
  const { refreshHz } = screen;
  return measured.isComposed
    ? runModel(frameMs, 0, { refreshHz, gpuMs, vsync: true })
    : runModel(frameMs - typical.cpuWaitMs, 0, {
        refreshHz,
        gpuMs,
        vsync: hasVsync(measured),
        framesInFlight: 3,
      });
}

if (existsSync(`${folder}measured.tsv`)) {
  const table = readFileSync(`${folder}measured.tsv`, 'utf8');
  const rows = Papa.parse(table, { header: true, skipEmptyLines: true }).data;

  test.each(rows)('$file gives the known measurements', async (row) => {
    const { shown, typical } = analyse(await read(row.file, row.pid));
    const near = (cell) => (cell ? expect.closeTo(Number(cell), 1.99) : undefined);
    expect(shown).toEqual({ count: Number(row.shownFrames), of: Number(row.frames) });
    expect(typical.untilShownMs).toEqual(near(row.medianUntilShownMs));
    expect(typical.gpuBusyMs).toEqual(near(row.medianGpuBusyMs));
  });

  test.each([
    ['presentmon-csgo_v1_2019.csv', 60, /^49% of the frames never reached the screen$/],
    ['capframex-re2_with_header.csv', 120, /^58% of the frames never reached the screen$/],
    ['presentmon-farcry_no_time_column.csv', 120, /^2 spikes of about 80 ms$/],
    ['ocat-metro_2019.csv', undefined, /no problem found$/],
  ])('%s has its screen and its headline', async (file, refreshHz, headline) => {
    const { screen, findings } = reportOn(await read(file));
    expect(screen.refreshHz).toBe(refreshHz);
    expect(findings[0].title.en).toMatch(headline);
  });

  test('the docs hold the model against each real capture', async () => {
    const docs = readFileSync(pathOf('docs/captures.md'), 'utf8').replace(/ +/g, ' ');
    const lines = [];
    for (const { file, pid } of [...rows, { file: 'presentmon-farcry_no_time_column.csv' }]) {
      const analysis = analyse(await read(file, pid));
      const { shown, typical, measured, screen } = analysis;
      const model = modelOf(analysis);
      const shares = [shown.count / shown.of, model.shownShare].map(
        (share) => `${Math.round(share * 100)}%`,
      );
      const delays = [typical.untilShownMs, model.untilShownMs].map((ms) => `${ms.toFixed(1)} ms`);
      const path = measured.isComposed ? `mailbox, ${screen.refreshHz} Hz` : 'pipeline';
      const name = `\`${file.replace('.csv', '')}\``;
      lines.push(
        `| ${[name, shown.of.toLocaleString('en'), path, ...shares, ...delays].join(' | ')} |`,
      );
    }
    expect(lines.filter((line) => !docs.includes(line))).toEqual([]);
  });
} else {
  test('real captures are reported on as expected', ({ skip }) => {
    skip('No real captures in ../shared/captures.');
  });
}
