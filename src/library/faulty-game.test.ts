import { expect, test } from 'vitest';
import { IDLE_CLIENT, IDLE_GAME } from '../engine/idle-ports.ts';
import { createLoop, InputError, runScenario } from './index.ts';

const HOOKS = [
  ...Object.keys(IDLE_GAME).map((name) => ['server', name]),
  // A loop has no scripted inputs.
  ...Object.keys(IDLE_CLIENT).flatMap((name) => (name === 'input' ? [] : [['client', name]])),
  ...['isEnabled', 'gameFrame', 'levelShutdown'].map((name) => ['plugin', name]),
];
const COMMANDS = ['save a', 'load a', 'changelevel b', 'map c', 'disconnect', 'map d'];

/** Plays every kind of load, 30 frames apart. The hook runs `fault` on its first calls after the launch. */
function play(part, name, threads, fault) {
  const parts = { server: { hasSave: () => true, restore: () => 'a' }, client: {}, plugin: {} };
  const usual = { ...IDLE_GAME, ...parts.server, isEnabled: () => true }[name];
  let faultsLeft = 0;
  parts[part][name] = () => (faultsLeft-- > 0 ? fault() : usual?.());
  let time = 0;
  const loop = createLoop({
    role: 'singleplayer',
    cvars: { host_thread_mode: threads, tv_enable: 1 },
    game: () => ({ ...parts, plugins: [parts.plugin] }),
    now: () => (time += 1e-6),
  });
  faultsLeft = 2;
  const errors = [];
  for (let frame = 0; frame < 300; frame++) {
    if (frame % 30 === 0) loop.command(COMMANDS[frame / 30] ?? '');
    time += 1 / 60;
    try {
      loop.step();
    } catch (error) {
      errors.push(error);
    }
  }
  return { trace: loop.trace, errors };
}

test.each(HOOKS)('after %s.%s throws, later frames are whole', (part, name) => {
  const bug = new Error('A bug in the game.');
  for (const threads of [0, 2]) {
    const { trace, errors } = play(part, name, threads, () => {
      throw bug;
    });
    expect(new Set(errors)).toEqual(new Set([bug]));
    // The first step only starts the clock.
    expect(trace.frames()).toHaveLength(299);
    const frameSpans = trace.spans().filter((span) => span.name === 'CEngine::Frame');
    expect(frameSpans.map(({ depth }) => depth)).toEqual(Array(299).fill(0));
    expect(trace.summary().maxFrameTime).toBeLessThan(0.02);
    expect(trace.frames().at(-1)).toMatchObject({ rendered: true, threaded: threads > 0 });
    expect(trace.frames().at(-1).serverTick).toBeGreaterThan(64);
  }
});

test.each(HOOKS)('%s.%s may not return a promise', (part, name) => {
  const { errors } = play(part, name, 0, () => Promise.reject(new Error('Too late.')));
  expect(errors[0]).toBeInstanceOf(InputError);
  expect(errors[0].message).toContain(`.${name} must not be async`);
});

test('an async hook is refused before it is ever called', () => {
  const game = () => ({ server: { async hasSave() {} } });
  expect(() => runScenario({}, { game })).toThrow('server.hasSave must not be async');
});

test.each([
  ['quit', 'desktop'],
  ['_restart', 'restart'],
])('a game that keeps throwing can still %s', (command, reason) => {
  const fail = () => {
    throw new Error('A bug in the game.');
  };
  let time = 0;
  const loop = createLoop({
    game: () => ({
      server: { hasMap: fail, levelShutdown: fail },
      client: { render: fail, beginMapLoad: fail },
    }),
    now: () => (time += 0.01),
  });
  loop.command('map a');
  loop.command(command);
  for (let step = 0; step < 6; step++) {
    try {
      loop.step();
    } catch (error) {
      expect(error.message).toBe('A bug in the game.');
    }
  }
  expect(loop.quit).toBe(reason);
});

test('a misspelt hook is matched with the nearest one', () => {
  const game = () => ({ server: { posEntityThink() {} } });
  expect(() => runScenario({}, { game })).toThrow('Did you mean postEntityThink?');
});
