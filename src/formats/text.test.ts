import { describe, expect, test } from 'vitest';
import { chooseStream } from './capture/choose-stream.ts';
import { readCapture } from './capture/read-capture.ts';
import { parseConfig, parseConfigFiles } from './config/config.ts';
import { readScenarioFile } from './scenario/file.ts';
import { readText } from './text.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
/** Each character of `text` is one byte. */
const eightBit = (text) => Buffer.from(text, 'latin1');

const UNICODE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE with a mark': (text) => utf16(`\ufeff${text}`).swap16(),
};
const ANY_ENCODING = {
  ...UNICODE,
  'UTF-16LE without a mark': (text) => utf16(text.replaceAll('–', '-')),
  'UTF-16BE without a mark': (text) => utf16(text.replaceAll('–', '-')).swap16(),
  'Windows-1252': (text) => eightBit(text.replaceAll('–', '\x96')),
  GBK: (text) => eightBit(text.replaceAll('é', '\xa8\xa6').replaceAll('–', '\xa8\x43')),
  'UTF-8 with NULs after it': (text) => Buffer.from(text + '\0'.repeat(5000)),
};

test.each(Object.entries(UNICODE))('%s is read whole, wherever it is cut', async (_, encode) => {
  // A line is an odd number of units, so that every part of it comes to lie on an edge.
  const bytes = encode('é游😀a\r\nbc'.repeat(80_000));
  const chunks = [bytes.subarray(0, 1), bytes.subarray(1, 70_001), bytes.subarray(70_001)];
  expect((await readText(chunks)) === 'é游😀a\nbc'.repeat(80_000)).toBe(true);
});

test('line ends become "\\n", and invisible characters go', async () => {
  const bytes = Buffer.from('\ufeff\ufeffa\rb\r\n\ufeffc\u200b\td\n\x1a');
  expect(await readText([bytes])).toBe('a\nb\nc\td\n');
});

test.each([
  ['PK\x03\x04sheet', /archive/],
  ['\x1f\x8b\x08', /archive/],
  ['%PDF-1.7 text', /binary/],
  [`frames.csv${'\0'.repeat(500)}16.6\n16.7`, /binary/],
  ['\0'.repeat(100), /binary/],
])('file %# is refused as not text', async (content, cause) => {
  await expect(readText([eightBit(content)])).rejects.toThrow(cause);
});

describe.each(Object.entries(ANY_ENCODING))('in %s', (_, encode) => {
  test('a capture gives its frames', async () => {
    const text =
      'Café – run 2\r\nApplication,MsBetweenPresents,Note\r\né.exe,8.5,é\r\né.exe,9,\r\n';
    const { streams, warnings } = await readCapture([encode(text)]);
    expect(streams.map((stream) => [...stream.frameTimesMs])).toEqual([[8.5, 9]]);
    expect(warnings).toEqual([]);
  });

  test('a config gives its settings', async () => {
    const text = await readText([encode('// café – mine\r\nname "é"; fps_max 0 // é\r\n')]);
    expect(parseConfig(text).settings).toEqual([{ name: 'fps_max', value: 0, line: 2 }]);
  });

  test('a scenario gives its settings', async () => {
    const text = '{\r\n"title": "café – 2",\r\n"tickrate": 128\r\n}';
    expect((await readScenarioFile([encode(text)])).tickrate).toBe(128);
  });
});

test.each([
  '// 晚上 sv_cheats 1\n',
  '// 《 sv_cheats 1',
  'fps_max 6\u3000',
  '{"title": "不"}',
  `${'16.6\n'.repeat(20_000)}上7\n`,
])('UTF-16 without a mark and with wider characters is refused (%#)', async (text) => {
  for (const bytes of [utf16(text), utf16(text).swap16()]) {
    for (const read of [readText, readCapture, readScenarioFile]) {
      await expect(read([bytes])).rejects.toThrow(/Save it as UTF-8/);
    }
  }
});

test('a stray NUL, and ASCII that was appended as UTF-16, are read', async () => {
  expect(await readText([Buffer.from('// 上\0\nrate 1')])).toBe('// 上\nrate 1');
  expect(await readText([Buffer.from('one\n'), utf16('two\n')])).toBe('one\ntwo\n');
});

test("a scenario's title keeps a zero-width space", async () => {
  const { title } = await readScenarioFile([Buffer.from('{"title": "a\u200bb"}')]);
  expect(title).toBe('a\u200bb');
});

describe('in Windows-1252', () => {
  test.each([
    'n;Frame time (\xb5s)\n1;1234500\n2;8000',
    'n;Frame\xa0time\n1;1\xa0234,5\n2;8\xa0',
    '1\x92234.5\n8\xa0ms',
  ])('the units and spaces of %j are understood', async (content) => {
    const { streams } = await readCapture([eightBit(content)]);
    expect([...streams[0].frameTimesMs]).toEqual([1234.5, 8]);
  });

  test('a process is found by its name, and the lost letters are pointed out', async () => {
    const content = 'Application,MsBetweenPresents\ncaf\xe9.exe,5\ngame.exe,6\ngame.exe,6';
    const stream = chooseStream((await readCapture([eightBit(content)])).streams, 'Café');
    expect(stream.totalMs).toBe(5);
    expect(stream.warnings[0].en).toContain('not UTF-8');
  });

  test("a scenario's command may have no-break spaces", async () => {
    const content = '{"script": [{"time": 0, "command": "\xa0cl_cmdrate\xa030"}]}';
    expect((await readScenarioFile([eightBit(content)])).script[0].command).toBe(' cl_cmdrate 30');
  });

  test.each([
    ['exec m\xfcller', 'Müller.cfg'],
    ['exec\xa0"\xe9t\xe9 2.cfg"', 'été 2.cfg'],
    ['exec \xe9cran;echo', 'écran.cfg'],
    ['exec rates.cfg\xa0', 'rates.cfg'],
    ['-novid\xa0+exec\xa0rates\xa0-high', 'rates.cfg'],
  ])('%j runs %s', async (command, name) => {
    const text = await readText([eightBit(`${command}\nfps_max 70`)]);
    const { settings } = parseConfigFiles([
      { name: 'main.cfg', text },
      { name, text: 'fps_max 50; cl_cmdrate 40' },
    ]);
    expect(settings.map(({ value }) => value)).toEqual([70, 40]);
  });

  test('a config may have no-break spaces, and its typographic quotes are pointed out', async () => {
    const content =
      '\xa0\xa0fps_max\xa0"60"\xa0\n-novid\xa0-tickrate\xa0128\ncl_cmdrate \x9364\x94';
    const { settings, ignored } = parseConfig(await readText([eightBit(content)]));
    expect(settings.map(({ value }) => value)).toEqual([60, 128]);
    expect(ignored.at(-1).reason.en).toContain('typographic quotes');
  });
});
