import { dropLocalClient, joinLevel, SIGNON_TICKS } from '../client/connection-state.ts';
import { Instant } from '../events/signals.ts';
import type { Host } from '../host.ts';
import { endWorkshopDownload } from '../host-state/workshop.ts';
import { firstTick } from '../tick-interval.ts';
import { activateSlot, dropSlot, assignSlots } from './slots.ts';
import { hidePlaque } from '../host-state/requests.ts';

/** `load` returns the map that it loaded, or null. The tick remainder is not reset. */
export function startLevel(host: Host, load: (host: Host) => string | null): boolean {
  const { server } = host;
  server.stringTables.locked = false;
  const map = load(host);
  server.stringTables.locked = true;
  if (map === null) {
    host.instant(Instant.LevelFailed);
    host.say('error', (m) => m.levelFailed(host.state.level));
    return false;
  }

  assignSlots(host);
  server.running = true;
  server.map = map;
  server.levelSerial++;
  server.tick = firstTick(host.tickInterval);
  server.paused = false;
  server.lastOccupiedTime = host.now();
  host.time.signonTicksLeft = SIGNON_TICKS;
  if (host.loopback) joinLevel(host, map, server.levelSerial);
  host.instant(Instant.LevelStarted);
  return true;
}

export function advanceSignon(host: Host): void {
  if (host.time.signonTicksLeft === 1) finishSignon(host);
  else if (host.time.signonTicksLeft > 0) host.time.signonTicksLeft--;
}

/** A client that disconnected during sign-on stays disconnected. */
export function finishSignon(host: Host): void {
  if (host.isConnected) host.client.signon = 'active';
  for (const slot of host.server.slots) {
    if (!slot.active && (slot.link !== 'loopback' || host.isConnected)) activateSlot(host, slot);
  }
  host.time.signonTicksLeft = 0;
  hidePlaque(host);
  host.instant(Instant.SignedOn);
}

/** The server stops even if one of the game's hooks throws. */
export function shutDownGame(host: Host): void {
  const { server } = host;
  try {
    if (server.running) {
      for (const plugin of host.plugins) if (plugin.isEnabled()) plugin.levelShutdown();
      host.gameDll.levelShutdown();
    }
    for (const slot of server.slots) {
      if (slot.link === 'remote') host.transport.sendToClient(slot.index, { type: 'disconnect' });
      dropSlot(host, slot);
    }
  } finally {
    dropLocalClient(host);
    endWorkshopDownload(host);
    server.slots = [];
    server.running = false;
    server.tick = 0;
    server.stringTables.entries.clear();
    host.time.signonTicksLeft = 0;
  }
}
