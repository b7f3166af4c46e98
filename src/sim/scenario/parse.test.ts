import { expect, test } from 'vitest';
import { writeScenario } from '../../formats/scenario/compact.ts';
import { readScenario, readScenarioFile } from '../../formats/scenario/file.ts';
import { parseScenario } from './parse.ts';

test.each([
  ['', /empty/],
  ['[]', /is a JSON object/],
  ['{"tickrate": 64', /line 1, column 16: the text ends too early/],
  ['{\n"tickrate": 64,\n}', /line 3, column 1: a comma must not come/],
  ['{"tickrate": 102,4}', /decimals with a point/],
  ["{'role': 'listen'}", /straight double quotes/],
  ['{} // note', /no comments/],
  ['{"seed": 1, "seed": 2}', /"seed" is given twice/],
  ['['.repeat(100_000), /nested deeper than the limit of 16/],
  ['{"role": "dedicatd"}', /^role: unknown value "dedicatd". Did you mean "dedicated"\?/],
  ['{"tickRate": 64}', /^Unknown field "tickRate". Did you mean "tickrate"\?/],
  ['{"fps_max": 60}', /^Unknown field "fps_max".*"cvars": \{ "fps_max"/],
  ['Application,ProcessID\ncsgo.exe,1', /not a JSON scenario.*tickscope import/],
  ['{"__proto__": {}}', /^Unknown field "__proto__"/],
  ['{"costsMs": {"rendr": 1}}', /^costsMs: Unknown field "rendr". Did you mean "render"\?/],
  ['{"costsMs": [1]}', /^costsMs: expected an object/],
  [
    '{"cvars": {"fps_mx": 1}}',
    /^cvars: Unknown console variable "fps_mx". Did you mean "fps_max"\?/,
  ],
  ['{"cvars": {"fps_max": null}}', /^cvars.fps_max: .*one number/],
  ['{"cvars": {"fps_max": 1, "FPS_MAX": 2}}', /given twice/],
  ['{"tickrate": 0}', /^tickrate: must be above 0/],
  ['{"tickrate": "128"}', /^tickrate: expected a number, but found "128"/],
  ['{"frameTimes": [0.01, -0.01]}', /^frameTimes\[1\]: must not be negative/],
  ['{"script": [{"time": 1}]}', /^script\[0\].command: this field is required/],
  ['{"script": [{"command": "quit"}]}', /^script\[0\]: give either "time"/],
  ['{"events": [{"type": "hich", "time": 1}]}', /^events\[0\].type: .*Did you mean "hitch"/],
  [
    '{"events": [{"type": "hitch", "time": 1, "ms": 5, "stag": "x"}]}',
    /^events\[0\]: Unknown field "stag"/,
  ],
  [
    '{"role": "dedicated", "events": [{"type": "hitch", "time": 1, "ms": 5, "stage": "render"}]}',
    /no render stage/,
  ],
  ['{"inputs": [{"time": 0, "move": "down_right"}]}', /Did you mean "down-right".* up-left, /],
  ['{"version": "1"}', /^version: expected a number.*without quotes/],
  ['{"version": "v1"}', /^version: expected a number/],
  ['{"cvars": {"sv_hibernate": 1}}', /Did you mean "sv_hibernate_ms"/],
  ['{"cvars": {"sv_hiber": 1}}', /Did you mean "sv_hibernate_ms"/],
  ['{"remoteServer": {}}', /needs "role": "client"/],
  ['{"version": 2, "novelty": 1}', /format version 2/],
  ['{"duration": 3e7}', /^duration: 30000000 is over the limit of 14,400/],
  ['{"duration": 14400, "cvars": {"fps_max": 0}}', /^duration: .* frames, over the limit/],
  ['{"cvars": {"sv_cheats": 1, "host_timescale": 1e12}}', /^cvars.host_timescale: .*limits/],
  [
    '{"duration": 99, "script": [{"time": 1, "command": "sv_cheats 1; host_timescale 900"}]}',
    /^host_timescale: .* ticks, over the limit/,
  ],
  [
    JSON.stringify({
      frameTimes: Array(900).fill(0.1),
      script: [{ frame: 0, command: 'sv_cheats 1; host_timescale 900' }],
    }),
    /^host_timescale/,
  ],
  [
    '{"duration": 3600, "cvars": {"sv_cheats": 1, "host_framerate": 1}}',
    /^host_framerate: .* ticks, over the limit/,
  ],
  ['{"\\u001b[2J": 1}', /Unknown field "\ufffd\[2J"/],
])('case %#: a bad scenario gets a message with its cause', (text, message) => {
  expect(() => readScenario(text)).toThrow(message);
});

test.each([
  ['display', { display: [] }],
  ['cvars', { cvars: [] }],
  ['costsMs', { costsMs: [] }],
  ['remoteServer', { role: 'client', remoteServer: [] }],
  ['remoteServer.costsMs', { role: 'client', remoteServer: { costsMs: [] } }],
  ['script[0]', { script: [[]] }],
  ['events[0]', { events: [[]] }],
  ['inputs[0]', { inputs: [[]] }],
  ['inputs[0].aim', { inputs: [{ time: 0, aim: [] }] }],
])('%s refuses a list', (field, scenario) => {
  expect(() => parseScenario(scenario)).toThrow(`${field}: expected an object`);
});

const CLEAN = '{\n  "title": "café",\n  "cvars": { "fps_max": 60, "sv_cheats": 1 }\n}\n';

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  [
    'variables as a config has them',
    '{"title": "café", "cvars": {"FPS_MAX": "60", "sv_cheats": true}}',
  ],
])('%s gives the same scenario as a clean file', async (_, content) => {
  expect(await readScenarioFile([Buffer.from(content)])).toEqual(readScenario(CLEAN));
});

test('four hours at 128 tick and 300 fps are within the limits', () => {
  expect(parseScenario({ tickrate: 128, duration: 4 * 3600 }).duration).toBe(14_400);
});

test('a saved scenario holds its version and what differs from the defaults', () => {
  const given = {
    role: 'client',
    costsMs: { render: 5 },
    remoteServer: { costsMs: { server: 3 } },
  };
  expect(JSON.parse(writeScenario(parseScenario({ ...given, tickrate: 64 })))).toEqual({
    version: 1,
    ...given,
  });
});
