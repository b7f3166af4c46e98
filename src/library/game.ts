import { IDLE_CLIENT, IDLE_GAME } from '../engine/idle-ports.ts';
import type * as Ports from '../engine/ports.ts';
import { HostError } from '../engine/errors.ts';
import type { Host } from '../engine/host.ts';
import { GameRecorder } from './game-recorder.ts';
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
  /** Calls `work` and returns its result. The trace gets a span for it, up to its first `await`. */
  span<Result>(this: void, name: string, work: () => Result): Result;
  /** Records a value, which holds until the next of that name. */
  counter(this: void, name: string, value: number): void;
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
      ...instruments(host as Host),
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

/** Arguments are checked when untraced too, so that turning tracing on cannot break a game. */
function instruments(host: Host): Pick<Engine, 'span' | 'counter'> {
  const recorder = host.tracer instanceof GameRecorder ? host.tracer : null;
  return {
    span(name, work) {
      if (typeof name !== 'string' || typeof work !== 'function')
        throw misuse((m) => m.spanArguments);
      return recorder ? recorder.ownSpan(host, name, work) : work();
    },
    counter(name, value) {
      if (typeof name !== 'string') throw misuse((m) => m.counterArguments);
      recorder?.ownCounter(host, name, value);
    },
  };
}
