import { FrameFlag } from '../events/frame-report.ts';
import { Span } from '../events/spans.ts';
import type { Slot } from '../host-data.ts';
import type { Host } from '../host.ts';
import { nextSendTime } from '../net/rates.ts';

/** In threaded single player the main thread sends, once the worker is done. */
export function sendOrDeferUpdates(host: Host): void {
  const threaded = (host.frame.flags & FrameFlag.threaded) !== 0;
  if (threaded && host.isSinglePlayer) host.server.updatesDeferred = true;
  else sendClientUpdates(host);
}

export function sendDeferredUpdates(host: Host): void {
  if (!host.server.updatesDeferred) return;
  host.server.updatesDeferred = false;
  sendClientUpdates(host);
}

/** `SV_SendClientUpdates`. */
function sendClientUpdates(host: Host): void {
  const { server } = host;
  host.begin(Span.SendUpdates);
  host.frame.serverSends++;
  host.gameDll.preClientUpdate();
  for (const slot of server.slots) {
    if (slot.link !== 'loopback' && host.time.netTime < slot.nextUpdateTime) continue;
    // Nobody reads a stand-in's packets. The first slot's are still sent, for a trace to show.
    if (slot.link !== 'standIn' || slot.index === 0) sendUpdate(host, slot);
    slot.nextUpdateTime = nextSendTime(host, slot.nextUpdateTime, slot.updateRateHz, slot.active);
  }
  server.stringTables.tick = server.tick + 1;
  host.end();
}

function sendUpdate(host: Host, slot: Slot): void {
  const { server } = host;
  const needsSnapshot = slot.active && slot.link !== 'standIn';
  host.transport.sendToClient(slot.index, {
    type: 'update',
    levelSerial: server.levelSerial,
    map: server.map,
    newGameTime: server.newGameTime,
    serverTick: server.tick,
    hasSnapshot: slot.active,
    snapshot: needsSnapshot ? host.gameDll.snapshot(slot.index) : undefined,
  });
}
