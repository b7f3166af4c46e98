import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../i18n/input-error.ts';
import { chooseStream } from './choose-stream.ts';
import { MAX_CAPTURE_BYTES, MAX_LINE_CHARACTERS } from './limits.ts';
import { readCapture } from './read-capture.ts';

const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content) : content);
const read = (content, options) => readCapture([bytesOf(content)], options);
const timesOf = async (content) => [...(await read(content)).streams[0].frameTimesMs];
const warningsOf = async (content) => {
  const { warnings, streams } = await read(content);
  return [...warnings, ...streams[0].warnings].map((warning) => warning.en).join('\n');
};

const HEADER = 'Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsUntilDisplayed';
const row = (ms, who = 'café.exe,42,0xA0') => `${who},1,${ms},0.000`;
const table = (...rows) => [HEADER, ...rows, ''].join('\n');
const TIMES = [6.944, 16.5, 1234.5, 8];
const CLEAN = table(...TIMES.map((ms) => row(ms)));
const european = (text) => text.replaceAll(',', ';').replace(/(\d)\.(\d)/g, '$1,$2');

describe('the same frames, as people save them', () => {
  test.each(
    Object.entries({
      'with a BOM': `\ufeff${CLEAN}`,
      'in UTF-16LE': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'in UTF-16BE': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'with CRLF': CLEAN.replaceAll('\n', '\r\n'),
      'with CR': CLEAN.replaceAll('\n', '\r'),
      'with no last line end': CLEAN.trim(),
      'with zeros after the end': CLEAN + '\0'.repeat(3000),
      'with tabs': CLEAN.replaceAll(',', '\t'),
      'with semicolons and decimal commas': european(CLEAN),
      'with a sep line': `sep=;\n${european(CLEAN)}`,
      'with points between thousands': european(CLEAN).replace('1234,5', '1.234,5'),
      'with commas between thousands': CLEAN.replace('1234.5', '"1,234.5"'),
      'with quoted decimal commas': CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
      'quoted and padded': CLEAN.replace(/[^,\n]+/g, ' "$&" '),
      'with each row in one quoted cell': CLEAN.replace(/.+/g, '"$&"'),
      'with semicolons, and each row in one quoted cell': european(CLEAN).replace(/.+/g, '"$&"'),
      'with each row in one cell before empty ones': CLEAN.replace(/.+/g, '$&;;;;;;;;'),
      'with semicolons and empty columns': european(CLEAN).replace(/.+/g, '$&;;'),
      'with a header in capitals': CLEAN.replace(HEADER, HEADER.toUpperCase()),
      'under a title': `Frame time\n"Mirage, 5" screen\n\n${CLEAN}`,
      "under CapFrameX's comments": `//GameName=x\n//Comment=a, "b\n${CLEAN}`,
      'with empty rows': CLEAN.replaceAll('\n', '\n\n,,,\n  \n'),
      'with the header repeated': CLEAN.replace(row(8), `${HEADER}\n${row(8)}`),
      'with a line break in a cell': CLEAN.replace('0.000', '"a\nb"'),
      'with a space after the last quote': CLEAN.replaceAll('0.000', '"a,b" '),
      'with a stray quote': CLEAN.replace('0.000', '"a'),
    }),
  )('%s', async (_, content) => {
    const expected = await read(CLEAN);
    expect([...expected.streams[0].frameTimesMs]).toEqual(TIMES);
    expect(await read(content)).toEqual(expected);
  });

  test('the result does not depend on where the chunks end', async () => {
    const rows = Array.from({ length: 4000 }, (_, i) => row(i % 97 ? 5.5 : 'NA', '游戏.exe,1,0x1'));
    const text = table(...rows)
      .replaceAll('\n', '\r\n')
      .replaceAll('NA,0.000', 'NA,"a\nb"');
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      const whole = await read(bytes);
      expect(whole.warnings[0].en).toContain('line 2, line 100, line 198, line 296, line 394, …');
      for (const size of [101, 4097]) {
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        expect(await readCapture(chunks)).toEqual(whole);
      }
    }
  });
});

const mangoHud = (rows) =>
  `v1\n0.7.0\n---SYSTEM INFO---\nos,cpu,gpu\nArch,Ryzen,Radeon\n---FRAME METRICS---\nfps,frametime,cpu_load,elapsed\n${rows}`;

describe('formats', () => {
  test.each(
    Object.entries({
      'PresentMon 2.0': 'Application,ProcessID,CPUBusy,CPUWait\ng,1,9,1\ng,1,12,0.5',
      'PresentMon 2.1': 'Application,ProcessID,FrameTime,CPUBusy,CPUWait\ng,1,10,1,1\ng,1,12.5,1,1',
      OCAT: `${HEADER},Motherboard\n${row(10)},Maker Co., Ltd.\n${row(12.5)}`,
      'a name with a comma': table(row(10, 'W 40,000.exe,1,0x1'), row(12.5, 'W 40,000.exe,1,0x1')),
      'the time column alone': 'msBetweenPresents\n10\n12,5',
      'a column in seconds': 'n,Frame time (s)\n1,0.01\n2,0.0125',
      'MangoHud in ms': mangoHud('100,10,1,10000000\n80,12.5,1,22500000'),
      'MangoHud in µs': mangoHud('100,10000,1,10000000\n80,12500,1,22500000'),
      FRAPS: 'Frame, Time (ms)\n    1,     0.000\n    2,    10.000\n    3,    22.500',
      'a list': '10\n12.5\n',
      'a list with decimal commas': '10,000\n12,500\n',
      'a list with units, quotes and separators': '"10 ms",\n12.5ms;\n',
      'a list on one line': '10, 12.5',
      'a JSON array in a fence': '```json\n[10, 12.5]\n```',
      'a unit after a comma': 'Frame time, ms\n10,0\n12,5',
      'a last quote and a space': 'Name,FrameTime\n"a,b","10" \n"a,b","12,5" ',
      'a JSON array': '[10, 12.5]',
    }),
  )('%s gives its frames', async (_, content) => {
    expect(await timesOf(content)).toEqual([10, 12.5]);
    expect(await warningsOf(content)).toBe('');
  });

  test('a title with a comma does not make columns of decimal commas', async () => {
    expect(await timesOf('Frame times, Mirage\n10,0\n12,5')).toEqual([10, 12.5]);
  });

  test('a title may speak of fps', async () => {
    expect(await timesOf('Capped at 100 fps\n10\n12.5')).toEqual([10, 12.5]);
  });

  test('each CapFrameX run is a stream', async () => {
    const run = (times) => ({ CaptureData: { TimeInSeconds: null, MsBetweenPresents: times } });
    const Runs = [run([5, null, 6]), run(null), run([7])];
    const capture = await read(JSON.stringify({ Info: { ProcessName: 'csgo' }, Runs }));
    expect(capture.streams.map((s) => [s.application, s.totalMs])).toEqual([
      ['csgo', 11],
      ['csgo', 7],
    ]);
    expect(capture.warnings.map((w) => w.en).join()).toMatch(/position 2.*run 2/);
  });
});

describe('warnings', () => {
  test('rows without a valid time are counted, with their lines', async () => {
    const content = table(row(5), row('NA'), '', row(0), row(-1), row('0x10'), row(6));
    expect(await timesOf(content)).toEqual([5, 6]);
    expect(await warningsOf(content)).toMatch(/4 rows.*line 3, line 5, line 6, line 7/);
  });

  test.each(['café.exe,42,0xA0,1,1', 'café.exe,4', 'Total,,,,11,0'])(
    'a last row of %s is skipped',
    async (last) => {
      const content = table(row(5), row(6)) + last;
      expect((await read(content)).streams.map((stream) => stream.totalMs)).toEqual([11]);
      expect(await warningsOf(content)).toMatch(/1 row.*line 4/);
    },
  );

  test('a wide row is seen to be cut off far after its frame time', async () => {
    const wide = (start, cells) => `${start}${',x'.repeat(cells)}`;
    const content = [wide(HEADER, 50), wide(row(5), 50), wide(row(6), 50), wide(row(7), 40)];
    expect(await timesOf(content.join('\n'))).toEqual([5, 6]);
  });

  test('an absurd frame is kept and flagged', async () => {
    expect(await timesOf('5\n50000\n5')).toEqual([5, 50000, 5]);
    expect(await warningsOf('5\n50000\n5')).toContain('Frame 1 lasts 50 s');
  });

  test.each([
    'FrameType,MsBetweenPresents\nApplication,5\nAMD AFMF,5',
    'Frame Gen Multiplier,MsBetweenPresents\n1,5\n2,5',
  ])('frame generation is pointed out in %j', async (content) => {
    expect(await warningsOf(content)).toContain('Frame generation was on in 1 of');
  });
});

describe('refusals', () => {
  const sampled = (ms) => Array.from({ length: 9 }, (_, i) => `60,${i === 4 ? ms : 16.7},1,${i}e8`);
  test.each([
    ['', /empty/],
    ['\ufeff \n\n', /empty/],
    [Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 37) % 256)), /binary/],
    ['PK\x03\x04sheet', /workbook/],
    ['name,age\nAda,36\n', /not a frame-time capture/],
    ['x,y\n1.5,2.5\n3.5,4.5\n', /not a frame-time capture/],
    ['x,y\n1,2\n7,4\n', /not a frame-time capture/],
    ['Run 2\nAverage FPS,1% Low\n144,100', /summary/],
    ['FrameTime,\n16,7,\n16,6,', /Line 2 is ambiguous/],
    ['Frame\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10', /row numbers/],
    ['{"name": "x"}', /not a frame-time capture/],
    ['{"tickrate": 64}', /scenario/],
    ['{"Runs": [', /cut off/],
    [HEADER, /no frames/],
    [table(row('NA')), /no row has a valid time, from line 2/],
    ['Application,SwapChainAddress,MsBetweenDisplayChange\na,0x1,5', /no frame-time column/],
    [mangoHud(sampled(16.7).join('\n')), /samples.*log_interval=0/],
    [mangoHud(sampled(50000).join('\n')), /samples/],
    [
      '00, 01-01-2020 10:00:00, Hardware monitoring log v1.6\n02, x, Frametime\n80, x, 5',
      /samples/,
    ],
    ['FPS\n144\n143\n', /samples/],
    ['Date,Time,Framerate [FPS],Frame Time [ms]\n1.1.2024,10:00,60,16.7', /samples/],
    ['TimeStamp,Application,Log Name,Avg FPS\n1,a,b,60', /summary.*_Log\.csv/],
    ['TimeStamp,Application,Avg FPS,Frame time\n1,a,100,10', /summary/],
    ['Application  ProcessID  MsBetweenPresents\ngame  1  8.3', /parted by spaces/],
    ['0.1% Min FPS,1% Min FPS,Average FPS\n50,55,60', /summary.*_summary/],
    ['Frames, Time (ms), Min, Max, Avg\n600, 10000, 50, 70, 60', /summary.*frametimes\.csv/],
    ['16.7\n1,234\n16.6', /Line 2 is ambiguous.*"1,234"/],
    ['16\n17\n1,234\n16', /Line 3 is ambiguous/],
    ['1,16.7\n2,16.6', /Line 1 is ambiguous.*several columns/],
    ['1,16\n2,17\n3,16\n4,17', /Line 1 is ambiguous.*several columns/],
    [table('a,1,0x1,0,16,7,0,000'), /Line 2 is ambiguous.*columns and decimals/],
    ['0.0167\n0.0166', /looks like seconds/],
    ['Frame,Time (ms)\n1,16.7\n2,16.6\n3,16.8', /Line 3 is ambiguous.*running total/],
    ['Frame rate (fps)\n91\n88', /not frame times.*"Frame rate \(fps\)"/],
    ['# GPU temperature\n61\n62', /not frame times.*"GPU temperature"/],
    ['MsBetweenDisplayChange\n16.7\n16.6', /not frame times/],
    ['ping_ms\n31\n35', /not frame times/],
    [
      'CPU In Out Uptime Users FPS Players\n1.0 2.0 3.0 4 5 127.9 10',
      /stats command.*reference\/diagnose/,
    ],
    ['1 game.exe benchmark completed, 90 frames rendered in 1 s\nAverage framerate : 90', /RTSS/],
    ['os,cpu,gpu,ram,kernel,driver\na,b,c,1,5,d\n60,20,30,100\n61,20,30,200', /Update MangoHud/],
    ['1e308\n1e308', /longer than a day/],
    ['1e300', /longer than a day/],
    ['FrameTime,FrameTime\n1,2', /two columns/],
  ])('case %# is refused by its cause', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('a file over the size limit is refused unread', async () => {
    await expect(read(CLEAN, { sizeBytes: MAX_CAPTURE_BYTES + 1 })).rejects.toThrow(/1,000 MB/);
  });

  test('an endless line is refused at the limit', async () => {
    let bytesRead = 0;
    function* endless() {
      for (;;) yield Buffer.alloc(65536, '1');
    }
    const reading = readCapture(endless(), { onProgress: (bytes) => (bytesRead = bytes) });
    await expect(reading).rejects.toThrow(/Line 1 is longer/);
    expect(bytesRead).toBeLessThan(2 * MAX_LINE_CHARACTERS);
  });

  test('a damaged capture gives valid frames or an InputError', async () => {
    const edit = fc.tuple(
      fc.nat(CLEAN.length),
      fc.nat(9),
      fc.constantFrom(...',;"\n-e.\0'.split(''), ''),
    );
    const property = fc.asyncProperty(fc.array(edit), async (edits) => {
      const text = edits.reduce(
        (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
        CLEAN,
      );
      const result = await read(text).catch((error) => error);
      if (result instanceof InputError) return;
      for (const ms of result.streams.flatMap((stream) => [...stream.frameTimesMs])) {
        expect(ms > 0 && ms < Infinity).toBe(true);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

test('reading stops when it is cancelled', async () => {
  const controller = new AbortController();
  function* endless() {
    for (;;) yield Buffer.from('5\n'.repeat(5000));
  }
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(readCapture(endless(), options)).rejects.toThrow(/abort/i);
});

describe('choosing a stream', () => {
  const rows = (count, who) => Array.from({ length: count }, () => row(5, who));
  const content = table(
    ...rows(9, 'DWM.exe,1,0x1'),
    ...rows(8, 'chrome.exe,2,0x1'),
    ...rows(1, '<error>,3,0x1'),
    ...rows(2, 'game.exe,3,0x0001'),
    ...rows(2, 'game.exe,3,0x2'),
  );

  test('the game wins over the compositor and a browser', async () => {
    const { streams } = await read(content);
    expect(streams).toHaveLength(4);
    expect(chooseStream(streams)).toMatchObject({ application: 'game.exe', totalMs: 15 });
  });

  test('a process is found by its name or its id', async () => {
    const { streams } = await read(content);
    expect(chooseStream(streams, 'Chrome').pid).toBe(2);
    expect(chooseStream(streams, '1').application).toBe('DWM.exe');
    expect(() => chooseStream(streams, 'csgo')).toThrow(/"csgo".*game\.exe \(3\)/);
    expect(() => chooseStream(streams.slice(0, 1))).toThrow(/compositor/);
  });
});

test.each(['Inferno fps run', 'Load test', 'Images par seconde', 'フレームレート'])(
  'a list under %j is read, and the heading is pointed out',
  async (heading) => {
    const { streams, warnings } = await readCapture([Buffer.from(`${heading}\n8\n9\n7`)]);
    expect(streams[0].totalMs).toBe(24);
    expect(warnings.at(-1).en).toMatch(new RegExp(`"${heading}" was not understood.*milliseconds`));
  },
);
