import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Slot } from '../host-data.ts';
import type { Host } from '../host.ts';
import type { CommandPacket } from '../net/transport.ts';
import { bytesPerSecond, clientSettings, updateRateHz } from '../net/rates.ts';
import type { Bytes } from '../ports.ts';
import { dropSlot } from './slots.ts';

/** `CBaseServer::RunFrame`. Server info is sent with each update, and no master server is modelled. */
export function runServerNetwork(host: Host): void {
  host.begin(Span.ServerNetwork);
  for (const slot of host.server.slots) {
    if (slot.link !== 'standIn') {
      readClientPackets(host, slot);
      dropIfSilent(host, slot);
    }
    const settings = clientSettings(host, slot.index);
    slot.updateRateHz = updateRateHz(settings);
    slot.bytesPerSecond = bytesPerSecond(settings);
  }
  host.end();
}

function readClientPackets(host: Host, slot: Slot): void {
  for (let packet; (packet = host.transport.receiveFromClient(slot.index));) {
    slot.lastHeardTime = host.time.netTime;
    if (packet.type === 'disconnect') {
      if (packet.leftTime >= host.server.newGameTime) return dropSlot(host, slot);
    } else if (slot.active && packet.levelSerial === host.server.levelSerial) {
      slot.acknowledged = Math.max(slot.acknowledged, packet.acknowledged);
      readCommands(host, slot, packet);
    }
  }
}

/** Commands that an earlier packet should have brought are taken from the backups. */
function readCommands(host: Host, slot: Slot, packet: CommandPacket): void {
  const { newCount, newestNumber } = packet;
  const commands = host.wire?.readCommands(packet.commands as Bytes) ?? packet.commands;
  const missing = newestNumber - (slot.lastCommandNumber ?? newestNumber - newCount);
  const unseen = Math.min(missing, commands.length);
  if (unseen <= 0) return;
  slot.lastCommandNumber = newestNumber;
  if (slot.index === 0) host.instant(Instant.CommandsRead, newestNumber);
  const arrivalTime = host.transport.arrivalTime?.(slot.index) ?? host.now();
  host.gameDll.receiveCommands(slot.index, commands.slice(-unseen), missing - unseen, arrivalTime);
}

function dropIfSilent(host: Host, slot: Slot): void {
  // A connected loopback client is in this process, so it cannot time out.
  if (slot.link === 'loopback' && host.isConnected) return;
  if (host.time.netTime - slot.lastHeardTime <= host.cvars.sv_timeout) return;
  host.instant(Instant.TimedOut, slot.index);
  host.say('error', (m) => m.clientTimedOut(slot.index, host.cvars.sv_timeout));
  dropSlot(host, slot);
}
