import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCapture } from '../src/formats/capture/read-capture.ts';
import { createRandom, nextRandom } from '../src/engine/random.ts';
import type { Benchmark } from './runner/benchmark.ts';
import { ratios } from './runner/measurement.ts';
import { runNode } from './runner/process-cost.ts';

const ROWS = 1_000_000;
const ROWS_PER_WRITE = 1000;
const TIMING = 'Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents';
const MEASURED =
  'SyncInterval,AllowsTearing,PresentMode,Dropped,MsBetweenDisplayChange,MsUntilRenderComplete,MsUntilDisplayed,MsCPUBusy,MsCPUWait,MsGPUBusy,MsAnimationError,MsPCLatency,MsAllInputToPhotonLatency,MsClickToPhotonLatency';
/** The same rows under these names are read for their frame times alone. */
const UNREAD = MEASURED.replace(/\w+/g, 'Unread$&');

/** A PresentMon log of a game near 300 fps, with the compositor in every fifth row. */
function writeCapture(path: string, rows: number, columns: string): string {
  const random = createRandom(1, 0);
  const clocks = new Map<string, number>();
  const row = (_: unknown, index: number): string => {
    const who = index % 5 ? 'csgo.exe,27396,0x000000001AB0B4C0' : 'dwm.exe,1268,0x00000224B280A1C0';
    const ms = 2.5 + 2 * nextRandom(random);
    const seconds = (clocks.get(who) ?? 0) + ms / 1e3;
    clocks.set(who, seconds);
    const parts = [1, 0.4, 1.7, 0.9, 0.1, 0.6, 0.02, 4].map((share) => (share * ms).toFixed(4));
    return `${who},${seconds.toFixed(6)},${ms.toFixed(3)},0,1,Hardware: Legacy Flip,0,${parts.join()},NA,NA\r\n`;
  };
  const file = openSync(path, 'w');
  writeSync(file, `${TIMING},${columns}\r\n`);
  for (let written = 0; written < rows; written += ROWS_PER_WRITE) {
    writeSync(file, Array.from({ length: ROWS_PER_WRITE }, row).join(''));
  }
  closeSync(file);
  return path;
}

async function secondsToParse(path: string, rows: number): Promise<number> {
  gc!();
  const started = performance.now();
  const { streams } = await readCapture(createReadStream(path));
  const seconds = (performance.now() - started) / 1e3;
  const frames = streams.reduce((sum, stream) => sum + stream.frameTimesMs.length, 0);
  if (frames !== rows) throw new Error(`Read ${frames} of ${rows} rows.`);
  return seconds;
}

const captureParsing: Benchmark = async ({ repeat }) => {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-bench-'));
  try {
    const whole = writeCapture(join(folder, 'whole.csv'), ROWS, MEASURED);
    const plain = writeCapture(join(folder, 'plain.csv'), ROWS, UNREAD);
    const tenth = writeCapture(join(folder, 'tenth.csv'), ROWS / 10, MEASURED);
    const samples = await repeat(async () => ({
      whole: await secondsToParse(whole, ROWS),
      plain: await secondsToParse(plain, ROWS),
      tenth: await secondsToParse(tenth, ROWS / 10),
    }));
    const peakMb = (process.resourceUsage().maxRSS * 1024) / 1e6;
    const seconds = samples.map((sample) => sample.whole);
    const imports = await repeat(() => runNode(['dist/cli.js', 'import', whole]));
    return [
      { what: 'Parsing a million rows of PresentMon', unit: 's', samples: seconds, must: 5 },
      { what: 'Peak memory of the parsing process', unit: 'MB', samples: [peakMb], must: 500 },
      {
        what: 'Reading every column against reading the frame times alone',
        unit: 'x',
        samples: ratios(
          seconds,
          samples.map((sample) => sample.plain),
        ),
        must: 2,
      },
      {
        what: 'A million rows against a tenth of them',
        unit: 'x',
        samples: ratios(
          seconds,
          samples.map((sample) => sample.tenth),
        ),
        must: 12,
      },
      {
        what: '`tickscope import` on them: parsing, two replays and the report',
        unit: 's',
        samples: imports.map(({ wallSeconds }) => wallSeconds),
      },
      {
        what: 'Peak memory of that command',
        unit: 'MB',
        samples: imports.map(({ peakBytes }) => peakBytes / 1e6),
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default captureParsing;
