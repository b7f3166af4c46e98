import { printable } from '../../i18n/format.ts';
import { disconnect } from '../client/connection-state.ts';
import type { Host } from '../host.ts';
import type { HostStateName } from '../host-state/machine.ts';
import { request } from '../host-state/requests.ts';

interface CommandSpec {
  /** The kind of its required argument, if it has one. */
  argument?: 'map' | 'save' | 'model';
  /** With two hosts, the one on which a script runs it. */
  side: 'server' | 'client';
  run(host: Host, argument: string): void;
}

/** Every command but `help`, which reads this table. Help text is in `messages.ts`. */
export const COMMANDS = {
  map: { argument: 'map', side: 'server', run: map },
  changelevel: {
    argument: 'map',
    side: 'server',
    run: (host, name) => changeLevel(host, 'HS_CHANGE_LEVEL_MP', name),
  },
  changelevel2: {
    argument: 'map',
    side: 'server',
    run: (host, name) => changeLevel(host, 'HS_CHANGE_LEVEL_SP', name),
  },
  restart: { side: 'server', run: restart },
  save: { argument: 'save', side: 'server', run: save },
  load: { argument: 'save', side: 'server', run: load },
  disconnect: { side: 'client', run: disconnect },
  pause: { side: 'server', run: pause },
  precache: { argument: 'model', side: 'server', run: precache },
  quit: { side: 'client', run: (host) => request(host, 'HS_SHUTDOWN') },
  _restart: { side: 'client', run: (host) => request(host, 'HS_RESTART') },
  echo: { side: 'client', run: (host, words) => host.say('info', () => printable(words)) },
} satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;

export function findCommand(name: string): CommandSpec | undefined {
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name as CommandName] : undefined;
}

// #region map-command
function map(host: Host, name: string): void {
  if (host.role === 'client') return host.say('warning', (m) => m.clientCannotHost);
  if (host.server.running && !host.isSinglePlayer)
    return changeLevel(host, 'HS_CHANGE_LEVEL_MP', name);
  if (!host.gameDll.hasMap(name)) return host.say('warning', (m) => m.unknownMap(name));
  disconnect(host);
  host.server.newGameTime = host.now();
  request(host, 'HS_NEW_GAME', name);
}
// #endregion

function changeLevel(host: Host, state: HostStateName, name: string): void {
  if (!host.server.running) return host.say('warning', (m) => m.needsServer('changelevel'));
  if (!host.gameDll.hasMap(name)) return host.say('warning', (m) => m.unknownMap(name));
  request(host, state, name);
}

function restart(host: Host): void {
  if (!host.isSinglePlayer) return host.say('warning', (m) => m.needsSinglePlayer('restart'));
  disconnect(host);
  request(host, 'HS_NEW_GAME', host.server.map);
}

function save(host: Host, name: string): void {
  if (!host.isSinglePlayer) return host.say('warning', (m) => m.needsSinglePlayer('save'));
  if (!host.gameDll.hasSave(name)) return host.say('warning', (m) => m.unknownSave(name));
  host.gameDll.save(name);
  host.say('info', (m) => m.saved(name));
}

function load(host: Host, name: string): void {
  if (host.role !== 'singleplayer') return host.say('warning', (m) => m.needsSinglePlayer('load'));
  if (!host.gameDll.hasSave(name)) return host.say('warning', (m) => m.unknownSave(name));
  disconnect(host);
  request(host, 'HS_LOAD_GAME', name);
}

function pause(host: Host): void {
  if (!host.server.running) return host.say('warning', (m) => m.needsServer('pause'));
  if (!host.isSinglePlayer && !host.cvars.sv_pausable)
    return host.say('warning', (m) => m.notPausable);
  host.server.paused = !host.server.paused;
}

function precache(host: Host, model: string): void {
  if (!host.server.running) return host.say('warning', (m) => m.needsServer('precache'));
  host.writeStringTable('modelprecache', model);
}
