import { describe, expect, test } from 'vitest';
import { defaultVariables } from '../engine/console/variables.ts';
import { runGame } from '../features/world/test-runs.ts';
import { rewindTime } from './server/lag-compensation.ts';
import { correctClock } from './server/player-commands.ts';

const T = 1 / 64;

describe('a player’s clock', () => {
  const engine = (more) => ({
    tickInterval: T,
    cvars: defaultVariables(),
    globals: { tickcount: 100, curtime: 100 * T, ticksLeftInJob: 1 },
    instant() {},
    ...more,
  });
  const corrected = (tickBase, commands, more) => {
    const player = { tickBase };
    correctClock(player, engine(more), commands);
    return player.tickBase;
  };

  test.each([
    [97, 3, 97],
    [101, 3, 101],
    [96, 3, 100],
    [102, 3, 100],
    [50, 1, 102],
  ])('at %i with %i commands in tick 100 becomes %i', (tickBase, commands, expected) =>
    expect(corrected(tickBase, commands)).toBe(expected),
  );

  test('is always set in single player, and counts the ticks left on the worker', () => {
    expect(corrected(99, 3, { isSinglePlayer: true })).toBe(98);
    const globals = { tickcount: 100, ticksLeftInJob: 3 };
    expect(corrected(99, 3, { isSinglePlayer: true, globals })).toBe(100);
  });

  test.each([
    [90, 88],
    [80, 78],
    [70, 90],
    [120, 90],
  ])(
    'a shot that claims tick %i, with 8 ticks of latency, is rewound to tick %i',
    (tick, expected) =>
      expect(rewindTime(engine(), { tick, interpolationSeconds: 2 * T }, 8 * T) / T).toBe(expected),
  );

  test('limits the rate of fire', () => {
    const inputs = Array.from({ length: 100 }, (_, n) => ({ time: n / 100, fire: true }));
    expect(runGame({ duration: 1.01, inputs }).instants('ShotMissed')).toHaveLength(8);
  });
});
