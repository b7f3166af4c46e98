import { expect, test } from 'vitest';
import { PlayerControls } from './player-controls.ts';

function rig() {
  const inputs = [];
  return { inputs, controls: new PlayerControls(2, (input) => inputs.push(input)) };
}

test('held keys combine, opposite ones cancel, and a repeated key adds nothing', () => {
  const { controls, inputs } = rig();
  for (const action of ['right', 'right', 'up', 'left']) controls.press(action);
  controls.releaseAll();
  expect(inputs.map(({ move }) => move)).toEqual(['right', 'up-right', 'up', 'none']);
});

test('a shot takes the newest aim with it, and repeats while the trigger is held', () => {
  const { controls, inputs } = rig();
  controls.aim({ x: 10.4, y: 19.6 });
  controls.press('fire');
  for (let shown = 0; shown < 3; shown++) controls.elapse(0.1);
  controls.release('fire');
  controls.elapse(1);
  expect(inputs).toEqual([{ aim: { x: 10, y: 20 }, fire: true }, { fire: true }]);
});

test('a fast mouse on a fast display records 64 aims a second', () => {
  const { controls, inputs } = rig();
  for (let shown = 0; shown < 512; shown++) {
    controls.aim({ x: shown, y: 0 });
    controls.elapse(1 / 512);
  }
  expect(inputs).toHaveLength(64);
});

test('the target key goes round the other players', () => {
  const { controls, inputs } = rig();
  for (let presses = 0; presses < 3; presses++) {
    controls.press('target');
    controls.release('target');
  }
  expect(inputs).toEqual([{ aimAt: 1 }, { aimAt: 2 }, { aimAt: 1 }]);
});
