import { expect, test } from 'vitest';
import { runScenario } from '../library/index.ts';
import { parseScenario } from './scenario/parse.ts';
import { effectiveSetting } from './effective-setting.ts';

test.each([
  ['tickrate', { tickrate: 100 }, 102.4, /5\/512/],
  ['tickrate', { tickrate: 102.4 }, 102.4, null],
  ['tickrate', { tickrate: 73.14 }, expect.closeTo(512 / 7), null],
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
  expect(setting.effective).toEqual(effective);
  expect(setting.reason?.en ?? null).toEqual(reason && expect.stringMatching(reason));
});

const linesOf = (host) => host.messages().map(({ level, text }) => `${level}: ${text}`);
const consoleAfter = (scenario, ...commands) =>
  linesOf(
    runScenario({
      duration: 0.2,
      script: commands.map((command, frame) => ({ frame, command })),
      ...scenario,
    }),
  );

test.each([
  ['host_timescale', 0.3, {}, /^warning: host_timescale 0.3 gives 1. It needs sv_cheats 1/],
  ['host_framerate', 50, {}, /sv_cheats 1/],
  ['fps_max', 10, {}, /cannot be below 30/],
  ['fps_max', 4000, {}, /gives 1,000/],
  ['fps_max', 500, { role: 'dedicated' }, /ignores fps_max/],
  ['cl_updaterate', 128, {}, /gives 64/],
  ['cl_interp_ratio', 9, {}, /gives 5/],
  ['sv_alternateticks', 1, {}, /single player/],
  ['host_thread_mode', 2, { role: 'client' }, /both a server and a client/],
  ['sv_hibernate_ms', 5, {}, /only on a dedicated server/],
  ['net_fakelag', 50, { role: 'client' }, /stand-in/],
  ['tv_enable', 1, { role: 'client' }, /no server/],
])('%s %d in %j says why, from cvars and from the script', (name, value, scenario, reason) => {
  const expected = [expect.stringMatching(reason)];
  expect(consoleAfter({ ...scenario, cvars: { [name]: value } })).toEqual(expected);
  expect(consoleAfter(scenario, `${name} ${value}`)).toEqual(expected);
});

test("a variable is judged after all of its frame's commands, and again when another undoes it", () => {
  expect(consoleAfter({}, 'host_timescale 2; sv_cheats 1')).toEqual([]);
  expect(consoleAfter({}, 'sv_cheats 1; host_timescale 2', 'sv_cheats 0', 'fps_max 90')).toEqual([
    'warning: host_timescale 2 gives 1. It needs sv_cheats 1.',
  ]);
});

test('of two hosts, neither complains of a variable that the other uses', () => {
  const command = 'fps_max 90; cl_predict 0; sv_hibernate_ms 5; net_fakelag 20; sv_unlag 0';
  const script = [{ time: 0, command }];
  const trace = runScenario({ role: 'client', remoteServer: {}, duration: 0.2, script });
  expect([trace, trace.remoteServer].flatMap(linesOf)).toEqual([]);
});

test('a value that the console refuses does not get the run refused', () => {
  expect(consoleAfter({ duration: 5 }, 'sv_cheats 1; host_timescale 50000')).toEqual([
    expect.stringContaining('must be within its limits'),
  ]);
});

test('time that runs backwards is warned of once each time it starts to', () => {
  const commands = [
    'sv_cheats 1; host_framerate -1',
    '',
    'host_framerate -30',
    'host_framerate -0.1',
  ];
  const warning = expect.stringContaining('warning: Time runs backwards');
  expect(consoleAfter({}, ...commands)).toEqual([warning, warning]);
});
