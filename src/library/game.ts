import { keysOf } from '../engine/events/ids.ts';
import { IDLE_CLIENT, IDLE_GAME } from '../engine/idle-ports.ts';
import type * as Ports from '../engine/ports.ts';
import { HostError } from '../engine/unwinding.ts';

export type ServerHooks = Partial<Ports.GameDll>;
export type ClientHooks = Partial<Ports.ClientDll>;

/** What the loop offers to a game. */
export interface Engine extends Pick<Ports.Engine, 'tickInterval' | 'cvars' | 'now'> {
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
  plugins?: readonly Ports.Plugin[];
};

export function toGameFactory(game: Game): Ports.GameFactory {
  return (host) => {
    const { server, client, plugins } = game({
      tickInterval: host.tickInterval,
      cvars: host.cvars,
      globals: host.globals,
      now: () => host.now(),
      print: (text, level = 'info') => host.print(level, { en: text, zh: text }),
      hostError(text) {
        throw new HostError({ en: text, zh: text });
      },
    });
    return {
      server: boundHooks(IDLE_GAME, server),
      client: boundHooks(IDLE_CLIENT, client),
      plugins,
    };
  };
}

/** The host copies the hooks, which would lose a class's methods and their `this`. */
function boundHooks<Hooks extends object>(all: Hooks, given: Partial<Hooks> = {}): Partial<Hooks> {
  const bound: Partial<Hooks> = {};
  for (const name of keysOf(all)) {
    const hook = given[name];
    if (typeof hook === 'function') bound[name] = hook.bind(given);
  }
  return bound;
}
