import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { applyConfig, explainConfig, withoutConfig } from './apply-config.ts';
import { parseConfig, parseConfigFiles } from './config.ts';
import { joinFiles, readConfigFiles } from './files.ts';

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
  ['+exec autoexec', /"autoexec.cfg" is missing/],
  ['fpsmax 60', /mean fps_max/],
  ['max_fps 60', /mean fps_max/],
  ['cl_updatrate 128', /mean cl_updaterate/],
  ['-tickrate=128', /write -tickrate 128/],
  ['-tickrat 128', /write -tickrate 128/],
  ['- name: SRCDS_TICKRATE', /write -tickrate 128/],
  ['-tickrate $RATE', /"\$RATE" has no value.*-tickrate 128/],
  ['-tickrate %1', /"%1" has no value/],
  ['-tickrate 102,4', /"102,4"/],
  ['toggle cl_predict', /To apply cl_predict/],
  ['alias fast "fps_max 0"', /To apply fps_max/],
  ['SRCDS_FPSMAX=300', /To apply fps_max/],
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
  const read = async (bytes) => (await readConfigFiles([{ name: '', chunks: [bytes] }]))[0].text;
  expect(await read(Buffer.from('\ufefffps_max 0\r\n', 'utf16le'))).toBe('fps_max 0\n');
  await expect(read(Buffer.alloc(0))).rejects.toThrow(/empty/);
  await expect(read(Buffer.alloc(2e6, 'a'))).rejects.toThrow(/limit of 1 MB/);
});

test.each(
  `cl_timeout tv_timeout tv_maxrate tv_enable1 ss_enable cl_interp_all date rates
  cl_predictweapons sv_hibernate_ms_vgui fog_enable phys_timescale net_maxroutable`.split(/\s+/),
)('the real name %s is not taken for a typo', (name) => {
  expect(parseConfig(`${name} 1`).ignored).toEqual([{ line: 1, text: `${name} 1`, reason: null }]);
});

test('a player’s and a server’s network settings are applied', () => {
  const text = 'rate "786432"\ncl_interp 0\nsv_minrate 128000\nsv_maxupdaterate 128';
  expect(valuesOf(text)).toEqual({
    rate: 786432,
    cl_interp: 0,
    sv_minrate: 128000,
    sv_maxupdaterate: 128,
  });
});

test.each(['hostname "Best rate in town"', 'BITRATE=6000'])('%s does not mention rate', (text) => {
  expect(parseConfig(text).ignored).toEqual([{ line: 1, text, reason: null }]);
});

test('true and false, and settings that are handed on to the console, are applied', () => {
  const text = 'cl_predict FALSE\nsm_cvar sv_timeout 20\nrcon "tv_enable true"';
  expect(valuesOf(text)).toEqual({ cl_predict: 0, sv_timeout: 20, tv_enable: 1 });
});

test('a drawing does not swallow the line under it', () => {
  const text = 'echo /\\\nfps_max 90 // ^_^\ncl_predict 0\n// \\\nsv_unlag 0';
  expect(valuesOf(text)).toEqual({ fps_max: 90, cl_predict: 0, sv_unlag: 0 });
});

test("CS2's file is applied, with a note and without its braces", () => {
  const config = parseConfig('"config"\n{\n"convars"\n{\n"fps_max$3" "250.0"\n"volume" "1"\n}\n}');
  expect(config.settings).toEqual([{ name: 'fps_max', value: 250, line: 5 }]);
  expect(config.ignored.map(({ text }) => text)).toEqual(['volume 1']);
  expect(config.notes[0].en).toMatch(/CS2.*CS:GO/);
  expect(parseConfig('fps_max 250').notes).toEqual([]);
});

describe('a start script', () => {
  test.each([
    '/srv/cs/srcds_run -game csgo -tickrate 128 > log 2>&1 &',
    '"/srv/my server/srcds_run" -tickrate 128 "$@"',
    '#!/bin/sh\n# -tickrate 32\ncd /srv && exec ./srcds_run \\\n -tickrate \\\n 128 # -tickrate 32',
    'export RATE=128\necho "was -tickrate 32"\n$DIR//run -tickrate "${RATE}"',
    'T=${1:-128}\n./srcds_run -tickrate $T',
    'RATE="${RATE:-128}"\n./srcds_run -tickrate $RATE',
    ': "${RATE:=128}"\n./srcds_run -tickrate $RATE',
    'ARGS="-game csgo -tickrate 128"\n./srcds_run $ARGS',
    'args=(\n  -game csgo\n  -tickrate 128\n)',
    `screen -dmS cs bash -c 'cd /srv; ./srcds_run -tickrate 128; sleep 5'`,
    `./srcds_run +sv_downloadurl http://a.example/ +hostname 'EU # one' -tickrate 128`,
    './srcds_run -tickrate 128 +hostname "not -tickrate 32"',
    '@echo off\r\nset "T=128"\r\nstart "" "C:\\My Server (x86)\\srcds.exe" ^\r\n -tickrate %T%\r\nREM -tickrate 32\r\n:: -tickrate 32',
    'start_server -tickrate 128',
    '[int]$Rate = 128\n& .\\srcds.exe -tickrate $($Rate)',
    'set OPTIONS=-tickrate 128 -console',
    '$rate = 128\n& "C:\\cs\\srcds.exe" `\n -tickrate $rate\n<#\n-tickrate 32\n#>',
    `Start-Process srcds.exe -ArgumentList '-game','csgo','-tickrate','128' -Wait`,
    'Start-Process -FilePath $exe -ArgumentList "-game csgo -tickrate 128"',
    '[Service]\nExecStart=/srv/srcds_run -tickrate ${R}\nEnvironment="A=1" "R=128"\n;ExecStart=x -tickrate 32',
    '[Service]\nEnvironment=TICKRATE=128',
    'FROM debian\nCMD ["./srcds_run", "-tickrate", "128"]',
    'ENV SRCDS_TICKRATE 128',
    'docker run -d \\\n -e SRCDS_TICKRATE=128 \\\n image',
    'services:\n  cs:\n    environment:\n      - SRCDS_TICKRATE=128',
    'environment:\n  SRCDS_TICKRATE: "128"',
    'command:\n  - -tickrate\n  - "128"',
    'tickrate="128"',
    'startparameters="-game csgo -tickrate ${tickrate} +map ${map}"\ntickrate="128"',
  ])('%j gives 128 tick, and no complaint', (text) => {
    expect(valuesOf(text)).toEqual({ tickrate: 128 });
    expect(parseConfig(text).ignored.filter(({ reason }) => reason)).toEqual([]);
  });

  test('names the line of an option, and a variable that it does not use', () => {
    const { settings, ignored } = parseConfig('./srcds_run \\\n -tickrate 100\nTICKRATE=32');
    expect(settings).toEqual([{ name: 'tickrate', value: 100, line: 2 }]);
    expect(ignored[0].reason.en).toContain('from -tickrate, on line 2');
  });
});

describe('several files', () => {
  const filesOf = (texts) => Object.entries<string>(texts).map(([name, text]) => ({ name, text }));
  const reasonsOf = (config) => config.ignored.map(({ reason }) => reason.en).join('\n');

  test('a file runs where exec names it, in whatever order they are given', () => {
    const files = filesOf({
      'cfg/Net.cfg': 'fps_max 100\ncl_cmdrate 100',
      'autoexec.cfg': 'cl_cmdrate 1\nexec "net"\nfps_max 200\nexec binds',
    });
    for (const given of [files, files.toReversed()]) {
      const config = parseConfigFiles(given);
      expect(config.settings).toEqual([
        { name: 'cl_cmdrate', value: 100, file: 'cfg/Net.cfg', line: 2 },
        { name: 'fps_max', value: 200, file: 'autoexec.cfg', line: 3 },
      ]);
      expect(reasonsOf(config)).toMatch(/line 3 of "autoexec.cfg".*"binds.cfg" is missing/s);
      expect(parseConfig(joinFiles(given))).toEqual(config);
    }
  });

  test('folders tell files of one name apart', () => {
    const files = filesOf({ 'a/x.cfg': 'fps_max 1', 'b/x.cfg': 'fps_max 2', go: 'exec a\\x' });
    expect(parseConfigFiles(files).settings[0].value).toBe(1);
  });

  test('a cycle is named, and each of its files is applied', () => {
    const config = parseConfigFiles(filesOf({ a: 'exec b\nfps_max 1', b: 'sv_unlag 0\nexec a' }));
    expect(config.settings).toHaveLength(2);
    expect(reasonsOf(config)).toContain('"a" → "b" → "a"');
  });

  test("a script's variable may be set in another file", () => {
    const files = filesOf({ 'start.sh': './srcds_run -tickrate $R', '.env': 'R=128' });
    expect(parseConfigFiles(files).settings[0].value).toBe(128);
  });

  test('files that multiply each other are refused at the limit', () => {
    const runs = (name) => `exec ${name}\n`.repeat(200);
    const files = filesOf({ a: runs('b'), b: runs('c'), c: runs('d'), d: '' });
    expect(() => parseConfigFiles(files)).toThrow(/limit of 1,000,000/);
  });
});

test.each(['TV_TICKRATE', 'SRCDS_GOTV_TICKRATE', 'tvTickrate', 'DEMO_TICK'])(
  "%s is not the server's tick rate",
  (name) => {
    expect(parseConfig(`TICKRATE=100\n${name}=16`).settings).toMatchObject([{ value: 100 }]);
  },
);

test.each([
  'unbind \\\ncl_cmdrate 90',
  '+mlook\nunbind `\nsm_cvar cl_cmdrate 90',
  'name ^_^\nclear; cl_cmdrate 90',
  '-novid\nname ^_^\ncl_cmdrate 90',
])("a player's line is not continued in %j", (text) => {
  expect(parseConfig(text).settings).toMatchObject([{ name: 'cl_cmdrate', value: 90 }]);
});
