import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../i18n/input-error.ts';
import { parseScenario } from '../../../sim/scenario/parse.ts';
import { PRESETS } from '../../../sim/presets/presets.ts';
import { runScenario } from '../../../sim/run-scenario.ts';
import { embedLink, labLink, linkFragment, packScenario } from './link.ts';
import { kindOf } from '../../../formats/file-kind.ts';
import { readLink } from './read-link.ts';
import { readRecording, writeRecording } from './recording.ts';
import { stretchToExport } from './save-file.ts';

// Version 1 as it is out in the world. These never change.
const LINK_V1 =
  '#v=1&from=0.4&to=0.7&playhead=0.55&panel=script&s=H4sIAAAAAAAAAyWOQWoDMRAEv2L6LIJscA7zB59yDCEI7SQWllbKzHixWfYnPvgBuedHfodZ5dpUd_WMiUVTHUFbB0uWGYS3UFrmzeP-97j9wkFqjzWN35lbDlcWrHQ8STAGbb13GM4SrC_tHOIUREEzvpp-lnABvfrFQaOkZqD3GZYKd2mspYRxACHXMGx-zimesHw48MSj6T98beuBY7J47Oa161_2DkVBe7_isarpoUuVZWIB7ZblCQFHEA3hAAAA';
const RECORDING_V1 = Buffer.from(
  'H4sIAAAAAAAAA02OO04DMRCGrxL9tYmciAVp7kBFiRAaeSeJlfWDsbMiWu1NKDgAPTfKOZBNQzfP//sWHJIGriBU787FpSx3Ki7p6OMRBrNo8SmCdgZ5YiegBQdNAWS39wY1teKxL68n4bG1w2CQOcoEQnHqc8VqUJxEVp9awv/Y6uskIDxzyJNsbl8/t89vGGjq4+LjcZIWLwrTNZWrgHbWGowX5dqT9gZuZi1dMJe3wB+gB9vBXYFeFlQfpENdCoHjCMKUeNy8X7w7Y301kFliLX/H19wETr66Uye3X7sdDEIBDbadu1RqeerQIjqLgvbruv4C9syg8VgBAAA=',
  'base64',
);
const SAMPLE = {
  place: { from: 0.4, to: 0.7, playhead: 0.55, panel: 'script' },
  scenario: parseScenario({
    title: 'Sample 样本',
    role: 'singleplayer',
    tickrate: 100,
    duration: 2,
    cvars: { fps_max: 60 },
    script: [{ time: 1, command: 'load quick' }],
    events: [{ type: 'hitch', time: 0.5, ms: 50 }],
    costsMs: { server: 2 },
  }),
};
const COMPARING_LINK_V1 =
  '#v=1&from=0.4&to=0.7&playhead=0.55&selectFrom=0.5&selectTo=0.6&panel=compare&pin=H4sIAAAAAAACA6tWKkstKs7Mz1OyMtRRSiktSiwBc4xqAYkJ-n8aAAAA&s=H4sIAAAAAAACA6tWKkstKs7Mz1OyMtRRKslMzi5KLEkFcowsdJRSSoEcsJxRLQCHBSzpKQAAAA';
const COMPARING_RECORDING_V1 = Buffer.from(
  'H4sIAAAAAAACA12O4QrCMAyE3yW/q7jhVPo2Ic20uDUlqwMZe3fTgTj8l+PuvssCveiIBTyUSM+JJPNBmURDTHdwMLNOURL4xkEekBj8Ar3KCP50PDsoUo/rZr4fjKHKrjONiQfDkowZlQ018cBUNtgP0X0Rl3W1CHFCjVIT++X6m2Kx8aa9OQgvE5vXWinHlDj8V/aZ9QMrPGFG5wAAAA==',
  'base64',
);
const COMPARING = {
  place: { ...SAMPLE.place, selection: { from: 0.5, to: 0.6 }, panel: 'compare' },
  scenario: parseScenario({ tickrate: 128, duration: 2 }),
  pinned: parseScenario({ duration: 2 }),
};

const fragmentOf = (link) => link.slice(link.indexOf('#'));
const linkOf = (text) => `#v=1&s=${gzipSync(text).toString('base64url')}`;
const fileOf = (data) => new Blob([gzipSync(JSON.stringify(data))]);

describe('a link', () => {
  test('of version 1 still opens', async () => {
    expect(await readLink(LINK_V1)).toEqual(SAMPLE);
    expect(await readLink(`${LINK_V1}).`)).toEqual(SAMPLE);
  });

  test('carries a selection and a pinned run', async () => {
    const { scenario, place, pinned } = COMPARING;
    expect(await readLink(COMPARING_LINK_V1)).toEqual(COMPARING);
    expect(
      await readLink(linkFragment(packScenario(scenario), place, packScenario(pinned))),
    ).toEqual(COMPARING);
  });

  test('carries a selected packet, and is damaged if that cannot be read', async () => {
    const place = { packet: { name: 'Snapshot', process: 1, row: 12, time: 1e-7 } };
    const link = fragmentOf(labLink({}, place));
    expect(link).toContain('&packet=Snapshot_1_12_1e-7&');
    expect((await readLink(link)).place).toEqual(place);
    await expect(readLink(link.replace('_12_', '__'))).rejects.toThrow(/damaged/);
  });

  test.each(Object.keys(PRESETS))('carries the preset %s and its view', async (name) => {
    const place = { from: 1.000001, to: 1.000002, playhead: 3599.25, panel: 'frames' };
    const { scenario } = PRESETS[name];
    expect(await readLink(fragmentOf(labLink(scenario, place)))).toEqual({
      scenario: parseScenario(scenario),
      place,
    });
    expect(embedLink(scenario, place)).toBe(labLink(scenario, place).replace('lab/', 'embed/'));
  });

  test('that is cut short anywhere is called damaged', async () => {
    for (let length = 2; length < LINK_V1.length; length++)
      await expect(readLink(LINK_V1.slice(0, length))).rejects.toThrow(/damaged or cut short/);
  });

  test('with a wrong character in its scenario never opens as another scenario', async () => {
    const start = LINK_V1.indexOf('&s=') + 3;
    const changed = fc.tuple(
      fc.integer({ min: start, max: LINK_V1.length - 1 }),
      fc.constantFrom('A', 'a', 'z', '0', '9', '_', '%', '中'),
    );
    await fc.assert(
      fc.asyncProperty(changed, async ([index, character]) => {
        const result = await readLink(
          LINK_V1.slice(0, index) + character + LINK_V1.slice(index + 1),
        ).catch((error) => error);
        if (!(result instanceof InputError)) expect(result).toEqual(SAMPLE);
      }),
      { seed: 1 },
    );
  });

  test.each([
    [LINK_V1.replace('v=1', 'v=2'), /newer Tickscope.*version 2/],
    [LINK_V1.replace('to=0.7', 'to=0.1'), /damaged/],
    [LINK_V1.replace('playhead=0.55', 'playhead=Infinity'), /damaged/],
    [COMPARING_LINK_V1.replace('&selectTo=0.6', ''), /damaged/],
    [COMPARING_LINK_V1.replace('selectTo=0.6', 'selectTo=0.5'), /damaged/],
    [COMPARING_LINK_V1.replace(/.{4}&s=/, '&s='), /damaged/],
    [linkOf(`{${' '.repeat(2 ** 20)}}`), /limit of 1 MiB/],
    [linkOf('{"version":2}'), /version/],
    [linkOf('{"role":"listne"}'), /listen/],
    ['#v=1&s=too-long-abc', /too long for a link/],
  ])('that is wrong says how (%#)', async (link, message) => {
    await expect(readLink(link)).rejects.toThrow(message);
  });

  test('is not made of a scenario that is too long for one', () => {
    const frameTimes = Array.from({ length: 10_000 }, (_, index) => 0.01 + Math.sin(index) / 200);
    expect(labLink({ frameTimes })).toBeNull();
    expect(labLink({ frameTimes: frameTimes.slice(0, 500) })).toMatch(/^lab\/#v=1&s=/);
  });
});

describe('a recording', () => {
  test('of version 1 still opens', async () => {
    expect(await readRecording(new Blob([RECORDING_V1]))).toEqual(SAMPLE);
  });

  test('carries a selection and a pinned run', async () => {
    expect(await readRecording(new Blob([COMPARING_RECORDING_V1]))).toEqual(COMPARING);
    expect(await readRecording(await writeRecording(COMPARING))).toEqual(COMPARING);
  });

  test('gives back every frame time exactly', async () => {
    const frameTimes = Array.from({ length: 30_000 }, (_, index) => 0.01 + Math.sin(index) / 200);
    const stored = { ...SAMPLE, scenario: parseScenario({ frameTimes }) };
    expect(await readRecording(await writeRecording(stored))).toEqual(stored);
  });

  test('that is cut short anywhere is called damaged', async () => {
    for (let length = 0; length < RECORDING_V1.length; length++)
      await expect(readRecording(new Blob([RECORDING_V1.subarray(0, length)]))).rejects.toThrow(
        /damaged or cut short/,
      );
  });

  test('from a newer version, or a file that is none, is named for what it is', async () => {
    await expect(
      readRecording(fileOf({ format: 'tickscope-recording', version: 7, other: 1 })),
    ).rejects.toThrow(/newer.*version 7/);
    await expect(
      readRecording(fileOf({ format: 'tickscope-recording', version: 1 })),
    ).rejects.toThrow(/holds no scenario/);
    await expect(readRecording(fileOf({ tickrate: 64 }))).rejects.toThrow(
      /not a Tickscope recording/,
    );
  });

  test('that inflates past the limit is refused', async () => {
    const file = new Blob([gzipSync(Buffer.alloc(129 * 2 ** 20, ' '), { level: 1 })]);
    await expect(readRecording(file)).rejects.toThrow(/limit of 128 MiB/);
  });
});

describe('a dropped file', () => {
  test.each([
    ['run.tickscope', '', 'recording'],
    ['renamed.bin', RECORDING_V1, 'recording'],
    ['a.json', '\ufeff{\r\n"tickrate": 64}', 'scenario'],
    ['notes.txt', Buffer.from('\ufeff{"tickrate": 64}', 'utf16le'), 'scenario'],
    ['broken.JSON', 'tickrate: 64', 'scenario'],
    ['frames.json', '[16.6, 16.7]', 'capture'],
    ['CapFrameX.json', '{"Hash": "a", "Info": {}, "Runs": []}', 'capture'],
    ['presentmon.csv', 'Application,MsBetweenPresents', 'capture'],
    ['autoexec.cfg', 'fps_max 60', 'config'],
    ['my settings.txt', '// mine\r\nrate 786432\r\nFPS_MAX "0"', 'config'],
    ['launch.txt', Buffer.from('\ufeffgamemoderun %command% -tickrate 128', 'utf16le'), 'config'],
    ['times.txt', '--- Mirage, with fps_max 0 ---\n8.3\n-1\n8.4', 'capture'],
    ['autoexec.cfg.txt', 'fps_max 60', 'config'],
  ])('%s goes to its reader', async (name, content, kind) => {
    expect(await kindOf(new File([content], name))).toBe(kind);
  });
});

test('a Chrome trace holds the whole run, or else the part shown, or says that both are too much', () => {
  const trace = runScenario({ duration: 1 });
  const shown = { from: 0.2, to: 0.3 };
  expect(stretchToExport(trace, shown, trace.spanCount)).toBeNull();
  expect(stretchToExport(trace, shown, trace.spanCount / 2)).toBe(shown);
  expect(() => stretchToExport(trace, shown, 10)).toThrow(/--format chrome/);
});
