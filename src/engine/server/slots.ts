import type { Slot } from '../host-data.ts';
import type { Host } from '../host.ts';
import { bytesPerSecond, clientSettings, updateRateHz } from '../net/rates.ts';

/** Slot 0 holds the player whom the scenario's inputs control. */
function createSlot(host: Host, index: number): Slot {
  const ownLink = host.loopback ? 'loopback' : 'remote';
  return {
    index,
    link: index < host.transport.clientCount ? ownLink : 'standIn',
    active: false,
    updateRateHz: updateRateHz(clientSettings(host, index)),
    nextUpdateTime: 0,
    lastHeardTime: host.time.netTime,
    lastCommandNumber: null,
    bytesPerSecond: bytesPerSecond(clientSettings(host, index)),
    // A new level does not clear the line.
    busyUntil: host.server.slots.find((slot) => slot.index === index)?.busyUntil ?? 0,
    sequence: 0,
    acknowledged: 0,
    sentSnapshots: [],
  };
}

/** For a new level: a running dedicated server keeps its clients; any other server fills its slots anew. */
export function assignSlots(host: Host): void {
  const { server } = host;
  const indices =
    host.dedicated && server.running
      ? server.slots.map((slot) => slot.index)
      : Array.from({ length: host.dedicated ? server.playerCount : 1 }, (_, index) => index);
  server.slots = indices.map((index) => createSlot(host, index));
}

export function activateSlot(host: Host, slot: Slot): void {
  slot.active = true;
  host.gameDll.clientActive(slot.index);
}

export function dropSlot(host: Host, slot: Slot): void {
  host.server.slots = host.server.slots.filter((other) => other !== slot);
  host.gameDll.clientDisconnect(slot.index);
}

/** Stand-in players join or leave a dedicated server, at once. A real client keeps its slot. */
export function setPlayerCount(host: Host, count: number): void {
  const { server } = host;
  if (!host.dedicated) return host.say('warning', (m) => m.playersNeedDedicated);
  const firstStandIn = host.transport.clientCount;
  server.playerCount = Math.max(count, firstStandIn);
  if (!server.running) return;

  for (const slot of server.slots) if (slot.index >= server.playerCount) dropSlot(host, slot);
  for (let index = firstStandIn; index < count; index++) {
    if (server.slots.some((slot) => slot.index === index)) continue;
    const slot = createSlot(host, index);
    server.slots.push(slot);
    activateSlot(host, slot);
  }
}
