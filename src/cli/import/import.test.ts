import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tickscope } from '../test-io.ts';

const CAPTURE = [
  'Application,ProcessID,SwapChainAddress,MsBetweenPresents',
  ...Array(300).fill('dwm.exe,1,0xA,10'),
  ...Array(128).fill('csgo.exe,2,0xB,31.25'),
  'csgo.exe,2,0xB,NA',
  '\x1b[2J\x9b.exe,3,0xC,5',
].join('\n');
const importing = (flags, input = CAPTURE) => tickscope(['import', '-', ...flags], input);

function fileWith(text) {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file'), text);
  return join(folder, 'file');
}

test('the report names the chosen stream, the others, the warnings and the advice', async () => {
  const { stdout, stderr } = await importing([]);
  expect(stdout).toMatch(/Chose stream 2 of 3: csgo\.exe \(2\).*dwm\.exe \(1\).*line 430/s);
  expect(stdout).toContain('Raise fps_max to 70');
  expect(stderr).toBe('');
});

test('json lists every stream, with the summary that run gives for the written scenario', async () => {
  const scenario = fileWith('');
  const { stdout } = await importing([
    '--format',
    'json',
    '--tickrate',
    '128',
    '--scenario',
    scenario,
  ]);
  const { streams, summary, warnings, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({
    pacing: { low1Fps: 32, low01Fps: 32, spikes: 0, spikePeriodSeconds: null },
    measured: { shownFrames: null, medianUntilShownMs: null, medianGpuBusyMs: null },
  });
  expect(streams).toHaveLength(3);
  expect(streams[1]).toEqual({
    application: 'csgo.exe',
    pid: 2,
    swapChain: '0xB',
    frames: 128,
    totalMs: 4000,
    maxMs: 31.25,
  });
  expect(warnings).toEqual([expect.stringContaining('line 430')]);
  expect(summary).toMatchObject({ frames: 128, ticks: 512, fps: 32 });
  expect(JSON.parse((await tickscope(['run', scenario, '--format', 'json'])).stdout)).toEqual(
    summary,
  );
});

const SPIKY = [
  'MsBetweenPresents,MsUntilDisplayed,MsGPUBusy',
  ...Array.from({ length: 1000 }, (_, frame) => (frame % 100 === 50 ? '10,NA,0' : '4,6.1,2.2')),
].join('\n');

test('json has the pacing and the measurements, and warns of the cells that they leave out', async () => {
  const json = async (...flags) =>
    JSON.parse((await importing(['--format', 'json', ...flags], SPIKY)).stdout);
  expect(await json()).toMatchObject({
    pacing: { low1Fps: 100, low01Fps: 100, spikes: 10, spikePeriodSeconds: 0.406 },
    measured: { shownFrames: 990, medianUntilShownMs: 6.1, medianGpuBusyMs: 2.2 },
    warnings: ['GPU work: left out 10 zero of 1,000 cells.'],
  });
  expect((await json('--refresh', '60')).pacing.spikes).toBe(0);
  const { before, pacing } = await json('--before', fileWith(CAPTURE));
  expect([before.stream.application, before.pacing.spikes, pacing.spikes]).toEqual([
    'csgo.exe',
    0,
    10,
  ]);
});

test('the report asks for the screen, and uses it once it is given', async () => {
  expect((await importing([], SPIKY)).stdout).toContain('--refresh HZ');
  const { stdout } = await importing(['--refresh', '144Hz', '--vrr'], SPIKY);
  expect(stdout).toMatch(/screen 144 Hz \(as given\).*Try fps_max 139/s);
  expect(stdout).not.toContain('--refresh HZ');
});

test('--before compares, and is named when its file is at fault', async () => {
  const { stdout } = await importing(['--before', fileWith(SPIKY)], '4\n'.repeat(1000));
  expect(stdout).toMatch(
    /Better: 1% low and spikes a minute.*1% low +100 fps +250 fps \(better\)/s,
  );
  expect((await importing(['--before', fileWith('FPS\n60')])).stderr).toMatch(
    /--before: .*samples/,
  );
});

test.each([
  [['--process', 'DWM'], 300],
  [['--process', '3'], 1],
  [['--stream', '1'], 300],
])('%j picks a stream', async (flags, frames) => {
  const { stdout } = await importing([...flags, '--format', 'ndjson']);
  expect(stdout.trimEnd().split('\n')).toHaveLength(frames);
});

test.each(['human', 'json', 'chrome'])('a name cannot steer the terminal in %s', async (format) => {
  const { stdout, stderr } = await importing(['--process', '3', '--format', format]);
  expect(stdout + stderr).toContain('[2J');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test('a config applies to import, and --tickrate wins over it', async () => {
  const cfg = fileWith('-tickrate 100 -novid');
  const { stdout } = await importing(['--cfg', cfg]);
  expect(stdout).toMatch(/Replayed at 102\.4 tick.*asked 100, effective 102\.4.*Ignored.*-novid/s);
  const overridden = await importing(['--cfg', cfg, '--tickrate', '128']);
  expect(overridden.stdout).toMatch(/Replayed at 128 tick.*-tickrate 100: --tickrate/s);
});

test('--cfg can be repeated, and ignored names are counted until they are asked for', async () => {
  const stock = Array.from({ length: 40 }, (_, index) => `hud_part${index} 1`).join('\n');
  const flags = ['--cfg', fileWith(stock), '--cfg', fileWith('TICKRATE=128')];
  const { stdout } = await importing(flags);
  expect(stdout).toMatch(/Replayed at 128 tick.*Ignored 40 names.*--list-ignored/s);
  expect(stdout).not.toContain('hud_part');
  expect((await importing([...flags, '--list-ignored'])).stdout).toContain('hud_part39');
});

test('a config that bends game time is pointed out, if it takes effect', async () => {
  const warned = async (text) => (await importing(['--cfg', fileWith(text)])).stdout;
  expect(await warned('sv_cheats 1; host_timescale 3')).toMatch(/Warning.*host_timescale 3/);
  expect(await warned('sv_cheats 1; host_framerate 50')).toMatch(/Warning.*host_framerate 50/);
  expect(await warned('host_timescale 3')).not.toMatch(/Warning.*host_timescale/);
});

test('a capture with rows left out gets no advice', async () => {
  const rows = Array.from({ length: 600 }, (_, index) => `${index / 50},10`);
  const { stdout } = await importing([], ['TimeInSeconds,MsBetweenPresents', ...rows].join('\n'));
  expect(stdout).toMatch(/50% of the time.*--exclude_dropped.*No advice/s);
  expect(stdout).not.toContain('fps_max');
});

test('a tick rate that does not exist is explained', async () => {
  expect((await importing(['--tickrate', '100'])).stdout).toContain('tickrate 100 gives 102.4');
});

test("the advice knows the config's fps_max", async () => {
  const { stdout } = await importing(['--cfg', fileWith('fps_max 0')]);
  expect(stdout).toContain('Something other than fps_max holds you at 32 fps');
});

test('a config applies to run, and is explained apart from the data', async () => {
  const flags = ['run', '-', '--cfg', fileWith('FPS_MAX "10" // slow')];
  const { stdout, stderr } = await tickscope([...flags, '--format', 'json'], '{}');
  expect(JSON.parse(stdout).fps).toBeCloseTo(30, 0);
  expect(stderr).toContain('asked 10, effective 30');
  expect((await tickscope(flags, '{"duration": 1}')).stdout).toContain('asked 10, effective 30');
});

test.each([
  [['--tickrate', 'fast'], /above zero/],
  [['--refresh', '0'], /from 1 to 1000/],
  [['--before', '-'], /Only one/],
  [['--before', 'a.csv', '--format', 'csv'], /needs the report/],
  [['--stream', '9'], /no stream 9/],
  [['--process', 'quake'], /No process "quake"/],
  [['--calls'], /needs --format ndjson/],
  [['--scenario', 'a.json', '--output', './a.json'], /both \.\/a\.json/],
  [['--scenario', '-', '--output', 'report.txt'], /place of the report/],
  [['--cfg', '-'], /Only one/],
  [['--cfg', 'missing.cfg'], /missing\.cfg/],
])('%j fails with its cause', async (flags, cause) => {
  expect(await importing(flags)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('the capture is never overwritten', async () => {
  const file = fileWith(CAPTURE);
  expect((await tickscope(['import', file, '--scenario', file])).stderr).toContain(
    'also the input',
  );
  expect(readFileSync(file, 'utf8')).toBe(CAPTURE);
});
