import { describe, expect, test } from 'vitest';
import { parseScenario } from '../sim/scenario/parse.ts';
import { Simulation } from '../sim/simulation.ts';
import { runGame, TWO_HOSTS } from '../features/world/test-runs.ts';

const T = 1 / 64;

describe('levels', () => {
  test('a saved world loads whole, with its timers still running', () => {
    const script = [
      { time: 2.6, command: 'save quick' },
      { time: 6, command: 'load quick' },
    ];
    const inputs = [
      { time: 0.1, move: 'right' },
      { time: 1.35, move: 'none' },
      { time: 2.3, use: true, throw: true },
    ];
    const scenario = { role: 'singleplayer', script, inputs };
    const simulation = new Simulation(parseScenario({ ...scenario, costsMs: { load: 0 } }));
    const { server } = simulation.gameStates[0];
    simulation.runUntil(5.9);
    expect(server.world.grenades).toEqual([]);
    while (simulation.drivers[0].host.server.levelSerial < 2) simulation.runUntil(Infinity, 1);

    const fromNow = (world) => {
      const left = (time) => time - world.tick * T;
      const { map, random, players, door, button, grenades, events } = world;
      return {
        map,
        random,
        players: players.map(({ body, health, score }) => ({ body, health, score })),
        door: { ...door, nextThink: left(door.nextThink) },
        button: { ...button, darkTime: left(button.darkTime) },
        grenades: grenades.map((grenade) => ({ ...grenade, nextThink: left(grenade.nextThink) })),
        events: events.map(({ time }) => left(time)),
      };
    };
    expect([server.saved.grenades.length, server.saved.events.length]).toEqual([1, 1]);
    expect(fromNow(server.world)).toEqual(fromNow(server.saved));
    simulation.runUntil(8);
    expect(server.world).toMatchObject({ grenades: [], door: { open: 1 }, button: { lit: false } });
  });

  test('a save brings back its own map and its bots', () => {
    const script = ['save quick', 'map yard', 'load quick'].map((command, n) => ({
      time: 1 + 2 * n,
      command,
    }));
    const { world } = runGame({ role: 'singleplayer', map: 'depot', bots: 2, script, duration: 7 });
    expect([world.map, world.players.length]).toEqual(['depot', 3]);
  });

  test('changelevel keeps the players and their scores, and they play on', () => {
    const script = [{ time: 2, command: 'changelevel depot' }];
    const kill = [0.2, 0.4, 0.6, 0.8, 1].map((time) => ({ time, aimAt: 1, fire: true }));
    const inputs = [...kill, { time: 3.5, move: 'up' }];
    const { world, picture } = runGame({ ...TWO_HOSTS, clients: 2, script, inputs, duration: 5 });
    expect(world.players.map(({ body, score }) => [body.id, score])).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(picture.client.map).toBe('depot');
    expect(picture.client.players.find(({ id }) => id === 0)).toMatchObject({ x: 48, y: 16 });
  });
});
