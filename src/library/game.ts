import { IDLE_CLIENT, IDLE_GAME } from '../engine/idle-ports.ts';
import type * as Ports from '../engine/ports.ts';
import { HostError } from '../engine/errors.ts';
import { bindHooks, checkParts } from './hooks.ts';
import { misuse } from './messages.ts';

export interface ServerHooks extends Partial<Omit<Ports.GameDll, 'loadLevel'>> {
  /** The level counts as loaded unless this returns false. */
  loadLevel?(map: string): boolean | void;
}
export type ClientHooks = Partial<Ports.ClientDll>;

/** What the loop offers to a game. */
export interface Engine extends Pick<Ports.EngineApi, 'tickInterval' | 'cvars' | 'now'> {
  readonly globals: Readonly<Ports.GameGlobals>;
  /** Writes a line to the console, which the trace keeps. */
  print(text: string, level?: Ports.MessageLevel): void;
  /** `Host_Error`: abandons the frame. A dedicated server stops; any other host goes to the menu. */
  hostError(text: string): never;
}

/** Makes a game for one host. Either half may be a plain object or an instance of a class. */
export type Game = (engine: Engine) => {
  server?: ServerHooks;
  client?: ClientHooks;
  plugins?: readonly Partial<Ports.Plugin>[];
};

const IDLE_PLUGIN: Ports.Plugin = { isEnabled: () => true, gameFrame() {}, levelShutdown() {} };

export function toGameFactory(game: Game): Ports.GameFactory {
  if (typeof game !== 'function') throw misuse((m) => m.gameIsNoFunction);
  return (host) => {
    const parts = game({
      tickInterval: host.tickInterval,
      cvars: host.cvars,
      globals: host.globals,
      now: () => host.now(),
      print: (text, level = 'info') => host.print(level, { en: text, zh: text }),
      hostError(text) {
        throw new HostError({ en: text, zh: text });
      },
    });
    checkParts(parts);
    const server = bindHooks('server', IDLE_GAME, parts.server);
    return {
      server: { ...server, loadLevel: (map) => server.loadLevel?.(map) !== false },
      client: bindHooks('client', IDLE_CLIENT, parts.client),
      plugins: parts.plugins?.map((plugin, index) => ({
        ...IDLE_PLUGIN,
        ...bindHooks(`plugins[${index}]`, IDLE_PLUGIN, plugin),
      })),
    };
  };
}
