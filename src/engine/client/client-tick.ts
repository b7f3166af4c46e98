import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import type { UpdatePacket } from '../net/transport.ts';
import { disconnect, joinLevel, loseServer, sendDisconnect } from './connection-state.ts';

export function runClientTick(host: Host): void {
  host.begin(Span.Client);
  host.frame.clientTicks++;
  if (host.transport.hasServer) readServerPackets(host);
  if (host.client.signon === 'active') host.clientDll.tick();
  host.end();
}

function readServerPackets(host: Host): void {
  const { client, time } = host;
  for (let packet; (packet = host.transport.receiveFromServer());) {
    client.lastHeardTime = time.netTime;
    if (packet.type === 'update') readUpdate(host, packet);
    else if (host.isConnected) {
      host.say('warning', (m) => m.serverClosed);
      loseServer(host);
    }
  }
  const silent = time.netTime - client.lastHeardTime > host.cvars.sv_timeout;
  if (silent && host.isConnected && !host.loopback) {
    host.instant(Instant.TimedOut);
    host.say('error', (m) => m.serverTimedOut(host.cvars.sv_timeout));
    disconnect(host);
  }
}

function readUpdate(host: Host, update: UpdatePacket): void {
  const { client } = host;
  if (update.levelSerial > client.levelSerial) answerNewLevel(host, update);
  if (!update.hasSnapshot || !host.isConnected || update.levelSerial !== client.levelSerial) return;
  host.instant(Instant.SnapshotRead, update.serverTick);
  host.clientDll.receiveSnapshot(update.snapshot, update.serverTick);
}

/** A client that has left this game declines, which frees the slot that the server kept for it. */
function answerNewLevel(host: Host, { map, levelSerial, newGameTime }: UpdatePacket): void {
  if (host.client.leftTime < newGameTime) return joinLevel(host, map, levelSerial);
  host.client.levelSerial = levelSerial;
  sendDisconnect(host);
}
