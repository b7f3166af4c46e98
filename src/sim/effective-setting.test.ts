import { expect, test } from 'vitest';
import { parseScenario } from './scenario/parse.ts';
import { effectiveSetting } from './effective-setting.ts';

test.each([
  ['tickrate', { tickrate: 100 }, 102.4, /5\/512/],
  ['tickrate', { tickrate: 102.4 }, 102.4, null],
  ['fps_max', { cvars: { fps_max: 10 } }, 30, /raised to 30/],
  ['fps_max', { cvars: { fps_max: 10 }, role: 'singleplayer' }, 10, null],
  ['fps_max', { cvars: { fps_max: 0 }, start: 'menu' }, 0, null],
  ['fps_max', { cvars: { fps_max: 5000 } }, 1000, /counts as 1000/],
  ['fps_max', { start: 'menu' }, 120, /fps_max_menu/],
  ['fps_max', { role: 'dedicated', tickrate: 128 }, 128, /dedicated/],
  [
    'cl_cmdrate',
    { cvars: { cl_cmdrate: 128 }, tickrate: 128 },
    64,
    /cl_updaterate takes its place/,
  ],
  ['cl_updaterate', { cvars: { cl_updaterate: 128 } }, 64, /tick rate/],
  ['host_timescale', { cvars: { host_timescale: 2 } }, 1, /sv_cheats/],
])('%s in %j is really %d', (name, scenario, effective, reason) => {
  const setting = effectiveSetting(parseScenario(scenario), name);
  expect(setting.effective).toBe(effective);
  expect(setting.reason?.en ?? null).toEqual(reason && expect.stringMatching(reason));
});
