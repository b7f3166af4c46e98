import { expect, test } from 'vitest';
import { runGame } from '../../features/world/test-runs.ts';
import { GameEvent } from '../../game/events.ts';
import { frameAt } from '../recording/frames.ts';
import { summarize } from '../recording/summary.ts';
import { snapshotTraffic } from '../recording/traffic.ts';
import { runScenario } from '../run-scenario.ts';
import { PRESETS } from './presets.ts';

test.each([
  ['steady', { ticks: 1 }],
  ['sixtyOnSixtyFour', { ticks: 2 }],
  ['hitch', { bound: 'ceiling' }],
  ['overloaded', { bound: 'ceiling', ticks: 13 }],
  ['dedicated', { ticks: 1, rendered: false }],
  ['threaded', { ticks: 1, threaded: true }],
  ['changeLevel', { states: ['HS_CHANGE_LEVEL_MP', 'HS_RUN'] }],
  ['failedMap', { states: ['HS_GAME_SHUTDOWN', 'HS_NEW_GAME', 'HS_RUN'], serverTick: 0 }],
])('%s opens on the frame that makes its point', (name, expected) => {
  const { scenario, view } = PRESETS[name];
  expect(frameAt(runScenario({ ...scenario, duration: 3 }).hosts[0], view.playhead)).toMatchObject(
    expected,
  );
});

test('the overloaded server keeps up with five players', () => {
  const ticksPerSecond = (clients) =>
    summarize(runScenario({ ...PRESETS.overloaded.scenario, duration: 3, clients }).server)
      .ticksPerSecond;
  expect(ticksPerSecond(10)).toBeLessThan(90);
  expect(ticksPerSecond(5)).toBeGreaterThan(127);
});

test('the holder loses the duel, just before the playhead', () => {
  const { scenario, view } = PRESETS.duel;
  const [death, ...others] = runGame(scenario).instants(GameEvent.PlayerKilled);
  expect([death.value, others]).toEqual([1, []]);
  expect(view.playhead - death.time).toBeGreaterThan(0);
  expect(view.playhead - death.time).toBeLessThan(0.04);
});

test('the choke preset skips about every second snapshot, and none at CS:GO’s own rate', () => {
  const { scenario } = PRESETS.choke;
  const chokeShare = (cvars) =>
    snapshotTraffic(runScenario({ ...scenario, cvars }).server, 1, 5).chokeShare;
  expect(chokeShare(scenario.cvars)).toBeCloseTo(0.5, 1);
  expect(chokeShare({ ...scenario.cvars, rate: 196_608 })).toBe(0);
});
