import { expect, test } from 'vitest';
import { withDefaults } from './defaults.ts';
import { parseScenario } from './parse.ts';

test.each([
  ['nothing', {}],
  ['some fields', { role: 'dedicated', tickrate: 128, costsMs: { server: 3 }, jitter: 0.2 }],
  ['undefined fields', { seed: undefined, costsMs: { server: undefined }, script: undefined }],
  ['variables as text', { cvars: { fps_max: ' 60', sv_cheats: true, host_timescale: undefined } }],
  ['a display', { display: { vsync: true, gpuMs: undefined } }],
  ['a plain remote server', { role: 'client', platform: 'windows', remoteServer: {} }],
  ['a slow remote server', { role: 'client', remoteServer: { costsMs: { server: 9 } } }],
  ['lists', { script: [{ time: 1, command: 'quit' }], inputs: [{ time: 0 }], frameTimes: [1] }],
])('a scenario of %s gets the defaults that the validator gives it', (_, input) => {
  expect(withDefaults(input)).toEqual(parseScenario(input));
});

test('appending to a scenario leaves its input as it was', () => {
  const input = { script: [], events: [], inputs: [] };
  const scenario = withDefaults(input);
  for (const list of Object.keys(input)) scenario[list].push({ time: 1 });
  expect(input).toEqual({ script: [], events: [], inputs: [] });
});
