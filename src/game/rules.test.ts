import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultVariables } from '../engine/console/variables.ts';
import { Instant } from '../engine/events/signals.ts';
import { Span, SPANS } from '../engine/events/spans.ts';
import { parseScenario } from '../scenario/parse.ts';
import { GAME_PRESETS } from '../scenario/presets/game-presets.ts';
import { Simulation } from '../scenario/simulation.ts';
import { runGame, TWO_HOSTS } from '../scenario/world/test-runs.ts';
import { worldPictures } from '../scenario/world/world-picture.ts';
import { Recorder } from '../trace/recording/recorder.ts';
import { MAP_HEIGHT, MAP_WIDTH, MAPS } from './maps.ts';
import { touches } from './movement.ts';
import { MOVES } from './player-input.ts';
import { rewindTime } from './server/lag-compensation.ts';
import { correctClock } from './server/player-commands.ts';

const T = 1 / 64;
const DOOR = GAME_PRESETS.doorAndGrenade.scenario;
const KILL = {
  ...TWO_HOSTS,
  clients: 2,
  duration: 4,
  inputs: [0.2, 0.4, 0.6, 0.8, 1].map((time) => ({ time, aimAt: 1, fire: true })),
};
const byId = (players, id) => players.find((player) => (player.body ?? player).id === id);
const said = ({ trace }) =>
  trace.hosts.flatMap(({ messages }) => messages.map(({ text }) => text.en));

/** Each instant with the span that it happened in, and the game's clock at that moment. */
function watch(input) {
  const seen = [];
  class Watcher extends Recorder {
    stack = [];
    begin(span) {
      this.stack.push(SPANS[span].key);
      if (span === Span.PostThink) seen.push({ id: 'afterPhysics', ...globals() });
    }
    end() {
      this.stack.pop();
    }
    instant(id) {
      if (this.stack.length > 0) seen.push({ id, span: this.stack.at(-1), ...globals() });
    }
  }
  const globals = () => simulation.drivers.at(-1).host.globals;
  const simulation = new Simulation(parseScenario(input), {
    tracer: (trace) => new Watcher(trace),
  });
  simulation.runUntil(Infinity);
  return (name) => seen.filter(({ id }) => id === (Instant[name] ?? name));
}

describe('the steps of GameFrame', () => {
  const door = watch(DOOR);
  const kill = watch(KILL);
  const ticksBetween = (a, b) => b[0].tickcount - a[0].tickcount;

  test.each([
    ['PluginScored', 'Plugins', kill],
    ['PlayerRespawned', 'StartFrame', kill],
    ['NavMeshChanged', 'NavMesh', door],
    ['ButtonPressed', 'Physics', door],
    ['EntityThought', 'Physics', door],
    ['EntityMarked', 'Physics', door],
    ['EventDelivered', 'EventQueue', door],
    ['EntityFreed', 'Cleanup', door],
    ['ClientDataChanged', 'ClientData', kill],
    ['BotSawEnemy', 'EndFrame', watch({ bots: 1, duration: 1 })],
    ['PropertyChanged', 'PropertyEvents', door],
    ['HltvSnapshot', 'Hltv', watch({ cvars: { tv_enable: 1 }, duration: 1 })],
  ])('%s happens in %s', (name, span, run) => {
    expect([...new Set(run(name).map((instant) => instant.span))]).toEqual([span]);
  });

  test('the button’s event is delivered half a second later, and its light goes out after one', () => {
    const pressed = door('ButtonPressed')[0].curtime;
    expect(door('EventDelivered')[0].curtime - pressed).toBe(0.5);
    expect(door('PropertyChanged')[0].curtime - pressed).toBe(1);
  });

  test('a grenade thinks when its fuse ends, and is freed in the same tick', () => {
    expect(door('EntityMarked')[0].curtime - door('GrenadeThrown')[0].curtime).toBe(1.25);
    expect(ticksBetween(door('EntityMarked'), door('EntityFreed'))).toBe(0);
  });

  test('the plugin runs before the game, so it hears of a kill a tick late', () => {
    expect(ticksBetween(kill('PlayerKilled'), kill('PluginScored'))).toBe(1);
    expect(said(runGame(KILL))).toEqual(['Scoreboard: player 0 now has 1.']);
  });

  test('a command runs on the player’s clock, and the server’s is put back', () => {
    const ahead = kill('ShotHit').map(({ curtime, tickcount }) => curtime / T - tickcount);
    expect(ahead.some((ticks) => ticks !== 0)).toBe(true);
    expect(kill('afterPhysics').every(({ curtime, tickcount }) => curtime === tickcount * T)).toBe(
      true,
    );
  });

  test('while paused, commands are answered but nothing moves', () => {
    const script = [{ time: 2.2, command: 'pause' }];
    const inputs = [...DOOR.inputs, { time: 2.5, move: 'left' }];
    const scenario = parseScenario({ ...DOOR, role: 'singleplayer', script, inputs });
    const [early, late] = worldPictures(scenario, [2.3, 4]);
    expect(late.server).toEqual(early.server);
    expect(late.server.grenades).toHaveLength(1);
    expect(late.client.unansweredCommands).toBe(0);
  });

  test('with alternate ticks the game keeps its speed', () => {
    const scenario = {
      role: 'singleplayer',
      duration: 1.5,
      inputs: [
        { time: 0.1, move: 'right' },
        { time: 1.1, move: 'none' },
      ],
    };
    const { picture } = runGame({ ...scenario, cvars: { sv_alternateticks: 1 } });
    expect(Math.abs(byId(picture.server.players, 0).x - 370)).toBeLessThan(8);
  });
});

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

describe('the map', () => {
  const walk = (inputs) => byId(runGame({ duration: 3.5, inputs }).picture.server.players, 0).x;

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
    const inputs = [...KILL.inputs, { time: 3.5, move: 'up' }];
    const { world, picture } = runGame({ ...KILL, script, inputs, duration: 5 });
    expect(world.players.map(({ body, score }) => [body.id, score])).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(picture.client.map).toBe('depot');
    expect(byId(picture.client.players, 0)).toMatchObject({ x: 48, y: 16 });
  });

  test('the game writes string tables only while they are unlocked, and precache is flagged', () => {
    expect(runGame(DOOR).instants('LockedTableWrite')).toEqual([]);
    expect(
      said(runGame({ duration: 1, script: [{ time: 0.5, command: 'precache crate' }] })),
    ).toEqual(['The string table "modelprecache" was written while it was locked.']);
  });

  test('HLTV receives each snapshot once, but none on the threaded path', () => {
    const ticks = (cvars) =>
      runGame({ duration: 1, cvars })
        .instants('HltvSnapshot')
        .map(({ value }) => value);
    expect(ticks({ tv_enable: 1 }).slice(0, 3)).toEqual([66, 67, 68]);
    expect(ticks({ tv_enable: 1, host_thread_mode: 2 })).toEqual([]);
  });
});

test('an idle game adds nothing to the trace once it runs', () => {
  const { trace } = runGame({});
  const late = [...trace.hosts[0].instants.slice(Instant.KeyPressed), ...trace.hosts[0].counters];
  expect(late.filter((table) => table.rowFrom(0.5) < table.length)).toEqual([]);
});

test.each([
  [{ inputs: [{ time: 1, move: 'rigth' }] }, /inputs\[0\]\.move.*right/],
  [{ inputs: [{ time: 1, aim: { x: 1, y: 2 }, aimAt: 1 }] }, /inputs\[0\].*not both/],
  [{ inputs: [{ fire: true }] }, /inputs\[0\]\.time/],
  [{ map: 'dust2' }, /map.*yard, depot/],
  [{ bots: 17 }, /bots.*16/],
])('%j is refused with a message that names the field', (input, message) => {
  expect(() => parseScenario(input)).toThrow(message);
});
