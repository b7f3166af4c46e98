import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../sim/scenario/parse.ts';
import { runGame } from '../features/world/test-runs.ts';
import { worldPictures } from '../features/world/world-picture.ts';
import { MAP_HEIGHT, MAP_WIDTH, MAPS } from './maps.ts';
import { touches } from './movement.ts';
import { MOVES } from './player-input.ts';

describe('the map', () => {
  const walk = (inputs) =>
    runGame({ duration: 3.5, inputs }).picture.server.players.find(({ id }) => id === 0).x;

  test('has a door that stops a player until its button is used from nearby', () => {
    expect(walk([{ time: 0, move: 'right', use: true }])).toBe(466);
    expect(
      walk([
        { time: 0, move: 'right' },
        { time: 1.5, use: true },
      ]),
    ).toBe(624);
  });

  test('keeps everyone out of its walls, whatever they do', () => {
    const moves = fc.array(fc.constantFrom(...Object.keys(MOVES)), {
      minLength: 20,
      maxLength: 20,
    });
    const property = fc.property(
      moves,
      fc.constantFrom('yard', 'depot'),
      fc.nat(99),
      (keys, map, seed) => {
        const inputs = keys.map((move, n) => ({
          time: n / 2,
          move,
          use: true,
          throw: true,
          aimAt: 2,
        }));
        const scenario = parseScenario({
          map,
          seed,
          inputs,
          bots: 8,
          strafers: 2,
          tickrate: 21,
          cvars: { fps_max: 30 },
        });
        for (const { server } of worldPictures(
          scenario,
          Array.from({ length: 100 }, (_, n) => n / 10),
        )) {
          const astray = [...server.players, ...server.grenades].filter(
            (place) =>
              !(place.x > 0 && place.x < MAP_WIDTH && place.y > 0 && place.y < MAP_HEIGHT) ||
              touches(place, 1e-6, MAPS[map].walls),
          );
          expect(astray).toEqual([]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  test('has room for the most players that a scenario may ask for', () => {
    for (const map of ['yard', 'depot']) {
      const { world } = runGame({
        role: 'dedicated',
        map,
        clients: 64,
        bots: 16,
        strafers: 16,
        duration: 0.001,
      });
      expect(new Set(world.players.map(({ body }) => `${body.x} ${body.y}`)).size).toBe(96);
    }
  });

  test('gives bots the same game for a seed, and another for another', () => {
    const play = (seed) => runGame({ seed, bots: 4, duration: 5 }).picture;
    expect(play(1)).toEqual(play(1));
    expect(play(2)).not.toEqual(play(1));
  });
});
