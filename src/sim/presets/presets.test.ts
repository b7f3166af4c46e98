import { expect, test } from 'vitest';
import { frameAt } from '../recording/frames.ts';
import { runScenario } from '../run-scenario.ts';
import { PRESETS } from './presets.ts';

test.each([
  ['steady', { ticks: 1 }],
  ['sixtyOnSixtyFour', { ticks: 2 }],
  ['hitch', { bound: 'ceiling' }],
  ['overloaded', { bound: 'ceiling', ticks: 12 }],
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
