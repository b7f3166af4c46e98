import { expect, test } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { TWO_HOSTS } from './test-runs.ts';
import { worldPictures } from './world-picture.ts';
import { WorldReplay } from './world-replay.ts';

const inputs = Array.from({ length: 30 }, (_, n) => ({
  time: n * 0.4,
  move: ['right', 'up', 'down-left'][n % 3],
  aimAt: 1,
  fire: true,
  throw: n % 4 === 0,
}));
const busy = { duration: 12, bots: 3, strafers: 1, jitter: 0.4, inputs };
const events = [{ type: 'hitch', time: 2.9, ms: 1500 }];
const script = (...commands) => commands.map((command, n) => ({ time: 5 + 2 * n, command }));

test.each([
  [
    'two hosts on a bad link',
    {
      ...TWO_HOSTS,
      events,
      cvars: { net_fakelag: 50, net_fakejitter: 20, net_fakeloss: 10 },
      script: script('changelevel depot'),
    },
  ],
  [
    'a save and a load',
    { role: 'singleplayer', script: script('save quick', 'load quick', 'quit') },
  ],
  ['a threaded server', { events, cvars: { host_thread_mode: 2 } }],
  ['a replay', { frameTimes: Array.from({ length: 900 }, (_, n) => 0.005 + (n % 7) * 0.003) }],
])('scrubbing back and forth through %s shows what a straight run shows', (_, more) => {
  const scenario = parseScenario({ ...busy, ...more });
  const times = Array.from({ length: 53 }, (_, n) => n * 0.25);
  const straight = worldPictures(
    scenario,
    times.map((time) => time + 1e-9),
  );
  const replay = new WorldReplay(scenario);
  for (let turn = 1; turn <= times.length; turn++) {
    const index = (turn * 31) % times.length;
    expect(replay.pictureAt(times[index]), `at ${times[index]} s`).toEqual(straight[index]);
  }
});

test('a long run is prepared in at most 300 steps', () => {
  const replay = new WorldReplay(parseScenario({ role: 'dedicated', tickrate: 20, duration: 900 }));
  let steps = 0;
  for (; !replay.isReadyFor(Infinity); steps++) replay.prepare();
  expect(steps).toBe(300);
});
