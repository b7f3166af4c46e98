import { FrameFlag } from '../events/frame-report.ts';
import { chokeInstant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Slot } from '../host-data.ts';
import type { Host } from '../host.ts';
import { findBaseline } from '../net/baselines.ts';
import { nextSendTime } from '../net/rates.ts';
import { HEADER_BYTES, type UpdatePacket } from '../net/transport.ts';
import type { WireFormat } from '../ports.ts';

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
    if (slot.active && host.now() >= slot.busyUntil) host.clock.chargeLoad('snapshot', 1);
    // Nobody reads a stand-in's packets. The first slot's are still sent, for a trace to show.
    if (slot.link !== 'standIn' || slot.index === 0) sendOrChoke(host, slot);
    slot.nextUpdateTime = nextSendTime(host, slot.nextUpdateTime, slot.updateRateHz, slot.active);
  }
  server.stringTables.tick = server.tick + 1;
  host.end();
}

// #region choke
/** A snapshot that falls due while the line is busy is choked: skipped, not queued. */
function sendOrChoke(host: Host, slot: Slot): void {
  const now = host.now();
  if (now < slot.busyUntil) {
    if (slot.active) host.instant(chokeInstant(slot.index), host.server.tick);
    return;
  }
  const update = makeUpdate(host, slot);
  host.transport.sendToClient(slot.index, update);
  if (slot.link !== 'loopback') slot.busyUntil = now + update.sizeBytes / slot.bytesPerSecond;
}
// #endregion

function makeUpdate(host: Host, slot: Slot): UpdatePacket {
  const { server, wire } = host;
  const update: UpdatePacket = {
    type: 'update',
    levelSerial: server.levelSerial,
    map: server.map,
    newGameTime: server.newGameTime,
    serverTick: server.tick,
    hasSnapshot: slot.active,
    snapshot: undefined,
    sequence: 0,
    baseline: 0,
    baselineTick: 0,
    sizeBytes: HEADER_BYTES,
  };
  if (!slot.active) return update;
  if (wire) writeDelta(update, wire, slot, host.gameDll.snapshot(slot.index));
  else if (slot.link !== 'standIn') update.snapshot = host.gameDll.snapshot(slot.index);
  // A stand-in answers at once.
  if (slot.link === 'standIn') slot.acknowledged = slot.sequence;
  return update;
}

// #region write-delta
/** Only what has changed since the last snapshot that the client is known to have. */
function writeDelta(update: UpdatePacket, wire: WireFormat, slot: Slot, snapshot: unknown): void {
  const sequence = ++slot.sequence;
  const baseline = findBaseline(slot.sentSnapshots, slot.acknowledged, sequence);
  const bytes = wire.writeSnapshot(snapshot, baseline?.snapshot);
  slot.sentSnapshots.push({ sequence, serverTick: update.serverTick, snapshot });

  update.snapshot = bytes;
  update.sizeBytes += bytes.length;
  update.sequence = sequence;
  update.baseline = baseline?.sequence ?? 0;
  update.baselineTick = baseline?.serverTick ?? 0;
}
// #endregion
