import { joinLevel } from './client/connection-state.ts';
import { f32 } from './arithmetic.ts';
import { keysOf } from '../base/keys.ts';
import type { Variables } from './console/variables.ts';
import { Host, type HostSetup } from './host.ts';
import { traceHostState } from './host-state/requests.ts';
import { finishSignon, startLevel } from './server/level.ts';

const FIRST_MAP = 'yard';

export interface LaunchOptions extends HostSetup {
  start?: 'ingame' | 'menu';
  map?: string;
  /** Players on a dedicated server. */
  clients?: number;
  cvars?: Partial<Variables>;
}

/** Makes a host that is ready for its first frame: in the menu, or in the middle of a game. */
export function launchHost(options: LaunchOptions): Host {
  const host = new Host(options);
  for (const name of keysOf(host.cvars)) {
    host.cvars[name] = f32(options.cvars?.[name] ?? host.cvars[name]);
  }
  host.server.playerCount = options.clients ?? 1;
  host.outer.previousTime = host.time.lastPumpTime = host.now();
  traceHostState(host, 'start');
  if (options.start === 'menu') return host;

  const map = options.map ?? FIRST_MAP;
  host.state.level = map;
  if (host.role === 'client') joinLevel(host, map, 1);
  else if (!startLevel(host, () => (host.gameDll.loadLevel(map) ? map : null))) return host;
  finishSignon(host);
  host.time.shortFrameWindow = 0;
  return host;
}
