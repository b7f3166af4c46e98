import { Counter } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { gameFrame } from './game-frame.ts';

const EMPTY_SECONDS_BEFORE_HIBERNATION = 5;

/** `SV_Think`: sets the game's clock, then hands the tick to the game. */
export function think(host: Host, simulating: boolean): void {
  const { globals, server, tickInterval } = host;
  host.begin(Span.Think);
  globals.tickcount = server.tick;
  globals.curtime = server.tick * tickInterval;
  globals.frametime = simulating ? tickInterval : 0;

  const awaitsPlayer = host.isSinglePlayer && host.client.signon !== 'active';
  if (updateHibernation(host)) hibernate(host);
  else runPluginsAndGame(host, simulating && !awaitsPlayer);
  host.end();
}

// #region plugins
function runPluginsAndGame(host: Host, simulating: boolean): void {
  host.begin(Span.Plugins);
  for (const plugin of host.plugins) if (plugin.isEnabled()) plugin.gameFrame(simulating);
  gameFrame(host, simulating);
  host.end();
}
// #endregion

function updateHibernation(host: Host): boolean {
  const { server } = host;
  if (!host.dedicated) return false;
  if (server.slots.length > 0) server.lastOccupiedTime = host.now();
  const emptySeconds = host.now() - server.lastOccupiedTime;
  const hibernating =
    host.cvars.sv_hibernate_when_empty !== 0 && emptySeconds >= EMPTY_SECONDS_BEFORE_HIBERNATION;
  if (hibernating !== server.hibernating) host.counter(Counter.Hibernating, Number(hibernating));
  server.hibernating = hibernating;
  return hibernating;
}

function hibernate(host: Host): void {
  host.begin(Span.Hibernate);
  host.clock.block(host.cvars.sv_hibernate_ms / 1e3);
  host.end();
}
