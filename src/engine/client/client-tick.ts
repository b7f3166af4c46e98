import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { findBaseline, type KeptSnapshot } from '../net/baselines.ts';
import type { UpdatePacket } from '../net/transport.ts';
import type { Bytes, WireFormat } from '../ports.ts';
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
  if (update.sequence > 0 && update.sequence <= (client.readSnapshots.at(-1)?.sequence ?? 0))
    return;
  const snapshot = host.wire ? readDelta(update, host.wire, client.readSnapshots) : update.snapshot;
  host.instant(Instant.SnapshotRead, update.serverTick);
  host.clientDll.receiveSnapshot(snapshot, update.serverTick);
}

// #region read-delta
/** The baseline is always at hand: the server uses only one that this client has acknowledged. */
function readDelta(update: UpdatePacket, wire: WireFormat, kept: KeptSnapshot[]): unknown {
  const { sequence, serverTick } = update;
  const baseline = findBaseline(kept, update.baseline, sequence);
  const snapshot = wire.readSnapshot(update.snapshot as Bytes, baseline?.snapshot);
  kept.push({ sequence, serverTick, snapshot });
  return snapshot;
}
// #endregion

/** A client that has left this game declines, which frees the slot that the server kept for it. */
function answerNewLevel(host: Host, { map, levelSerial, newGameTime }: UpdatePacket): void {
  if (host.client.leftTime < newGameTime) return joinLevel(host, map, levelSerial);
  host.client.levelSerial = levelSerial;
  sendDisconnect(host);
}
