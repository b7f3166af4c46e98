import { describe, expect, test } from 'vitest';
import { Instant } from '../engine/events/signals.ts';
import { Span, SPANS } from '../engine/events/spans.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { GAME_PRESETS } from '../sim/presets/game-presets.ts';
import { Simulation } from '../sim/simulation.ts';
import { runGame, TWO_HOSTS } from '../features/world/test-runs.ts';
import { worldPictures } from '../features/world/world-picture.ts';
import { Recorder } from '../sim/recording/recorder.ts';

const T = 1 / 64;
const DOOR = GAME_PRESETS.doorAndGrenade.scenario;
const KILL = {
  ...TWO_HOSTS,
  clients: 2,
  duration: 4,
  inputs: [0.2, 0.4, 0.6, 0.8, 1].map((time) => ({ time, aimAt: 1, fire: true })),
};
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
  return (name) => seen.filter(({ id }) => id === name);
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
    expect(late.client.pending.length).toBe(0);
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
    expect(Math.abs(picture.server.players.find(({ id }) => id === 0).x - 370)).toBeLessThan(8);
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
  const { instants, counters } = trace.processes[0];
  const late = [...instants, ...counters].filter(([name]) => !(name in Instant));
  expect(late.filter(([, table]) => table.rowFrom(0.5) < table.length)).toEqual([]);
});
