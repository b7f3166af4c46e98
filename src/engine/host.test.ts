import { expect, test } from 'vitest';
import { queueCommand } from './console/execute.ts';
import { joinWords, tokenize } from './console/tokenize.ts';
import { guardLoop } from './host-state/frame-update.ts';
import { send } from './host-state/requests.ts';
import { NO_TRACER, plainClock } from './idle-ports.ts';
import { launchHost } from './launch.ts';
import { engineFrame, runFrame } from './outer-frame.ts';
import { HostError } from './errors.ts';

const T = 1 / 64;

/** A transport of plain queues: a packet arrives at once, unless `network.down` is set. */
function queueNetwork(clientCount) {
  const queues = Array.from({ length: clientCount }, () => ({ toServer: [], toClient: [] }));
  const network = {
    down: false,
    transportFor: (ownSlot) => () => ({
      hasServer: true,
      clientCount,
      sendToServer: (packet) => network.down || queues[ownSlot].toServer.push(packet),
      sendToClient: (slot, packet) => network.down || queues[slot]?.toClient.push(packet),
      receiveFromServer: () => queues[ownSlot].toClient.shift(),
      receiveFromClient: (slot) => queues[slot].toServer.shift(),
    }),
  };
  return network;
}

/** A host on a clock that the test moves, with a list of what it printed. */
function rig(options) {
  const wall = { now: 0 };
  const printed = [];
  const tracer = { ...NO_TRACER, message: (_time, _level, text) => printed.push(text.en) };
  const host = launchHost({ clock: plainClock(() => wall.now), tracer, ...options });
  const frame = (seconds) => {
    wall.now += seconds;
    runFrame(host, Math.fround(seconds));
  };
  return { host, wall, frame, printed };
}

test('while a clock that went backwards leaves the sum negative, no frame runs', () => {
  const { host, wall } = rig({ cvars: { fps_max: 0 } });
  for (wall.now of [-1, -0.5]) expect(engineFrame(host)).toBe(0);
  expect(host.outer.frameCount).toBe(0);
  wall.now = 0.25;
  engineFrame(host);
  expect(host.frame.frameTime).toBe(0.25);
});

test('a dedicated server takes the time to the next tick when the clock goes backwards', () => {
  const { host, wall } = rig({ role: 'dedicated' });
  engineFrame(host);
  const { nextTick } = host.time;
  wall.now = -5;
  engineFrame(host);
  expect(host.frame.frameTime).toBe(nextTick);
});

test('enabled plugins come before the game, and hear of the shutdown first', () => {
  const calls = [];
  const plugin = (name, enabled) => ({
    isEnabled: () => enabled,
    gameFrame: () => calls.push(name),
    levelShutdown: () => calls.push(`${name} shutdown`),
  });
  const server = {
    startFrame: () => calls.push('game'),
    levelShutdown: () => calls.push('game shutdown'),
  };
  const { host, frame } = rig({
    game: () => ({ server, plugins: [plugin('on', true), plugin('off', false)] }),
  });
  queueCommand(host, 'disconnect');
  frame(T);
  frame(T);
  expect(calls).toEqual(['on', 'game', 'on shutdown', 'game shutdown']);
});

test('a write to a string table is flagged outside the server tick only', () => {
  const game = (engine) => ({
    server: { startFrame: () => engine.writeStringTable('inside', 'a') },
    client: { render: () => engine.writeStringTable('outside', 'b') },
  });
  const { host, frame, printed } = rig({ game });
  frame(T);
  expect(printed).toEqual(['The string table "outside" was written while it was locked.']);
  expect(host.server.stringTables.tick).toBe(host.server.tick + 1);
});

test('while a save is being restored, the tick stands still and the game frame returns at once', () => {
  let steps = 0;
  const { host, frame } = rig({
    game: () => ({ server: { isRestoring: () => true, cleanupDeleteList: () => steps++ } }),
  });
  frame(T);
  expect([host.server.tick, steps]).toEqual([65, 0]);
});

test('with alternate ticks the even tick is worth two', () => {
  const seen = [];
  const game = ({ globals }) => ({ server: { startFrame: () => seen.push({ ...globals }) } });
  rig({ game, role: 'singleplayer', cvars: { sv_alternateticks: 1 } }).frame(3 * T);
  expect(seen).toMatchObject(
    [66, 68].map((tickcount) => ({ tickcount, curtime: tickcount * T, frametime: 2 * T })),
  );
});

test('the first tick of a frame samples only what the extra mouse update has not', () => {
  const sampled = [];
  const { frame } = rig({
    game: () => ({ client: { createCommand: (_, seconds) => sampled.push(seconds) } }),
  });
  frame(T / 4);
  frame(2 * T);
  expect(sampled).toEqual([0.75 * T, T]);
});

test('two lost packets are made up from the backups, and a third is reported lost', () => {
  const received = [];
  const game = () => ({
    client: { createCommand: (number) => number },
    server: { receiveCommands: (_, commands, lost) => received.push([commands, lost]) },
  });
  const network = queueNetwork(1);
  const { frame } = rig({ game, transport: network.transportFor(0) });
  for (network.down of [false, true, true, false, true, true, true, false]) frame(T);
  expect(received).toEqual([
    [[1], 0],
    [[2, 3, 4], 0],
    [[6, 7, 8], 1],
  ]);
});

test('a server keeps two clients and a stand-in apart, and frees the slot of one that leaves', () => {
  const network = queueNetwork(2);
  const received = [];
  const server = rig({
    role: 'dedicated',
    clients: 3,
    transport: network.transportFor(0),
    game: () => ({
      server: {
        receiveCommands: (slot, commands) => received.push([slot, commands]),
        snapshot: (slot) => `for slot ${slot}`,
      },
    }),
  });
  const clients = ['a', 'b'].map((name, slot) =>
    rig({
      role: 'client',
      transport: network.transportFor(slot),
      game: () => ({
        client: {
          createCommand: () => `from ${name}`,
          receiveSnapshot: (snapshot) => received.push([name, snapshot]),
        },
      }),
    }),
  );
  for (const { frame } of [...clients, server, ...clients]) frame(T);
  expect(received).toEqual([
    [0, ['from a']],
    [1, ['from b']],
    ['a', 'for slot 0'],
    ['b', 'for slot 1'],
  ]);

  queueCommand(clients[1].host, 'disconnect');
  for (const { frame } of [clients[1], server]) frame(T);
  expect(server.host.server.slots.map(({ index, link }) => [index, link])).toEqual([
    [0, 'remote'],
    [2, 'standIn'],
  ]);
});

test('a host error on the worker unwinds both threads, and locks the string tables again', () => {
  const startFrame = () => {
    throw new HostError({ en: 'from the game', zh: '' });
  };
  const { host, frame, printed } = rig({
    game: () => ({ server: { startFrame } }),
    cvars: { host_thread_mode: 2 },
  });
  frame(T);
  expect(printed).toEqual(['from the game']);
  expect([host.openSpans, host.client.signon, host.server.stringTables.locked]).toEqual([
    0,
    'disconnected',
    true,
  ]);
});

test('the model cache hears of every load and of a restart, but not of a shutdown', () => {
  const loadsAfter = (command) => {
    let loads = 0;
    const game = () => ({
      client: { beginMapLoad: () => loads++ },
      server: { hasSave: () => true },
    });
    const { host, frame } = rig({ game, role: 'singleplayer' });
    queueCommand(host, command);
    frame(T);
    frame(T);
    return loads;
  };
  const commands = [
    'map a',
    'load a',
    'changelevel a',
    'changelevel2 a',
    '_restart',
    'quit',
    'disconnect',
  ];
  expect(commands.map(loadsAfter)).toEqual([1, 1, 1, 1, 1, 0, 0]);
});

test('the plaque is up from the way out of HS_RUN until sign-on ends', () => {
  const { host, frame } = rig({ role: 'singleplayer' });
  queueCommand(host, 'map a');
  frame(T);
  expect(host.state).toMatchObject({ current: 'HS_GAME_SHUTDOWN', plaque: true });
  frame(T);
  expect([host.client.signon, host.state.plaque]).toEqual(['connected', true]);
  for (let count = 0; count < 8; count++) frame(T);
  expect([host.client.signon, host.state.plaque]).toEqual(['active', false]);
});

test.each([
  ['quit', 'HS_SHUTDOWN'],
  ['_restart', 'HS_RESTART'],
])('after %s no event moves the machine', (command, state) => {
  const { host, frame } = rig();
  queueCommand(host, command);
  frame(T);
  frame(T);
  send(host, { type: 'request', next: 'HS_NEW_GAME', level: 'a' });
  send(host, { type: 'hostError' });
  expect(host.state).toMatchObject({ current: state, next: state });
});

test('a host error during a restart leads to the menu', () => {
  const beginMapLoad = () => {
    throw new HostError({ en: 'from the game', zh: '' });
  };
  const { host, frame } = rig({ game: () => ({ client: { beginMapLoad } }) });
  queueCommand(host, '_restart');
  frame(T);
  frame(T);
  expect([host.state.current, host.state.next, host.outer.quit]).toEqual([
    'HS_RUN',
    'HS_RUN',
    null,
  ]);
});

test('the loop guard stops a state that repeats, and a ninth turn', () => {
  expect(() => guardLoop(8, 'HS_GAME_SHUTDOWN', 'HS_NEW_GAME')).not.toThrow();
  expect(() => guardLoop(9, 'HS_GAME_SHUTDOWN', 'HS_NEW_GAME')).toThrow(HostError);
  expect(() => guardLoop(1, 'HS_NEW_GAME', 'HS_NEW_GAME')).toThrow(HostError);
});

test('quotes protect separators and comments, and a line end closes them', () => {
  const statements = [['bind', 'x', 'a; b // c'], ['echo', '', 'a/b', 'open'], ['next']];
  expect(tokenize('bind x "a; b // c"; echo "" a/b "open\r\nnext// gone; too')).toEqual(statements);
  expect(tokenize(statements.map(joinWords).join(';'))).toEqual(statements);
});
