import { expect, test } from 'vitest';
import { parseScenario } from '../sim/scenario/parse.ts';

test.each([
  [{ inputs: [{ time: 1, move: 'rigth' }] }, /inputs\[0\]\.move.*right/],
  [{ inputs: [{ time: 1, aim: { x: 1, y: 2 }, aimAt: 1 }] }, /inputs\[0\].*not both/],
  [{ inputs: [{ fire: true }] }, /inputs\[0\]\.time/],
  [{ map: 'dust2' }, /map.*yard, depot/],
  [{ bots: 17 }, /bots.*16/],
])('%j is refused with a message that names the field', (input, message) => {
  expect(() => parseScenario(input)).toThrow(message);
});
