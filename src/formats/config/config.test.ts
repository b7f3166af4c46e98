import { expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { applyConfig, explainConfig, withoutConfig } from './apply-config.ts';
import { parseConfig, readConfigText } from './config.ts';

const valuesOf = (text) =>
  Object.fromEntries(parseConfig(text).settings.map(({ name, value }) => [name, value]));

test('comments, quotes, semicolons and letter case work as in the console', () => {
  const text = `// fps_max 10\nFPS_MAX "144" // was 300; cl_cmdrate 1\r\nbind x "fps_max 30; sv_cheats 1";"cl_updaterate" 128`;
  expect(valuesOf(text)).toEqual({ fps_max: 144, cl_updaterate: 128 });
  expect(parseConfig(text).ignored).toEqual([
    { line: 3, text: 'bind x "fps_max 30; sv_cheats 1"', reason: null },
  ]);
});

test.each([
  '-novid -TickRate 128 +fps_max -1 -high',
  'gamemoderun %command% -tickrate 128 +fps_max "-1"',
  '"C:\\Program Files\\csgo.exe" -tickrate 128\nfps_max -1\nbind w +forward',
])('launch options are read from %j', (text) => {
  expect(valuesOf(text)).toEqual({ tickrate: 128, fps_max: -1 });
});

test.each([
  ['fps_max 60\nfps_max 0', /again later, on line 2/],
  ['fps_max fast', /fast/],
  ['fps_max 59,9', /59,9/],
  ['fps_max', /no value/],
  ['fps_mxa 60', /mean fps_max/],
  ['fps_max=60', /mean fps_max/],
  ['fps_max “60”', /typographic/],
  ['–tickrate 128', /typographic/],
  ['-fps_max 60', /\+fps_max/],
  ['tickrate 128', /launch option/],
  ['-tickrate 0', /above zero/],
  ['+exec autoexec.cfg', /not opened/],
])('%j is ignored with a reason', (text, reason) => {
  expect(parseConfig(text).ignored).toEqual([
    expect.objectContaining({
      line: 1,
      reason: expect.objectContaining({ en: expect.stringMatching(reason) }),
    }),
  ]);
});

test('each asked value stands beside the effective one', () => {
  const config = parseConfig('-tickrate 100 +fps_max 10 +cl_updaterate 128 +sv_cheats 0');
  const scenario = applyConfig(parseScenario({ cvars: { tv_enable: 1 } }), config);
  expect(scenario.cvars.tv_enable).toBe(1);
  expect(explainConfig(scenario, config).map((s) => [s.asked, s.effective, !!s.reason])).toEqual([
    [100, 102.4, true],
    [10, 30, true],
    [128, expect.closeTo(102.4, 4), true],
    [0, 0, false],
  ]);
});

test('taking a config away keeps what was changed since', () => {
  const config = parseConfig('-tickrate 128 +fps_max 60 +sv_cheats 1');
  const settings = { tickrate: 128, cvars: { fps_max: 144, sv_cheats: 1, tv_enable: 1 } };
  expect(withoutConfig(settings, config)).toEqual({ cvars: { fps_max: 144, tv_enable: 1 } });
});

test.each([
  'Application,ProcessID,MsBetweenPresents\ncsgo.exe,1,8.3',
  '8.3\n8.4',
  '{\n  "tickrate": 128\n}',
])('%j, which is data, is not taken for a config that sets nothing', (text) => {
  expect(() => parseConfig(text)).toThrow(/not a config/);
});

test('what is shown of a statement cannot steer a terminal', () => {
  expect(parseConfig('echo \x1b[2J').ignored[0].text).toBe('echo \ufffd[2J');
});

test('a file saved by Notepad as UTF-16 is read, and an empty or huge one is refused', async () => {
  const read = (bytes) => readConfigText([bytes]);
  expect(await read(Buffer.from('\ufefffps_max 0\r\n', 'utf16le'))).toBe('fps_max 0\n');
  await expect(read(Buffer.alloc(0))).rejects.toThrow(/empty/);
  await expect(read(Buffer.alloc(2e6, 'a'))).rejects.toThrow(/limit of 1 MB/);
});
