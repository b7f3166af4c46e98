import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { nextSendTime, commandRateHz } from '../net/rates.ts';
import { HEADER_BYTES } from '../net/transport.ts';

const MAX_NEW_COMMANDS = 15;
export const BACKUP_COMMANDS = 2;

export function runInput(host: Host, tick: number, finalTick: boolean): void {
  host.begin(Span.Input);
  // The extra mouse update has already sampled the last frame's remainder.
  const sampled = tick === 0 ? host.time.previousRemainder : 0;
  if (host.isConnected) move(host, Math.max(0, host.tickInterval - sampled), finalTick);
  host.end();
}

// #region cl-move
/** `CL_Move`: a command for every tick, but a packet only when one is due. */
function move(host: Host, sampleSeconds: number, finalTick: boolean): void {
  const { client } = host;
  const active = client.signon === 'active';
  host.begin(Span.Move);
  if (active) makeCommand(host, sampleSeconds);

  const paced = !host.loopback || host.cvars.host_limitlocal !== 0;
  if (!paced || (finalTick && host.time.netTime >= client.nextCmdTime)) {
    sendCommands(host);
    client.nextCmdTime = nextSendTime(host, client.nextCmdTime, commandRateHz(host), active);
  } else if (active) {
    host.instant(Instant.CommandChoked, client.commandNumber);
  }
  host.end();
}
// #endregion

function makeCommand(host: Host, sampleSeconds: number): void {
  const { client } = host;
  client.recentCommands.push(host.clientDll.createCommand(client.commandNumber + 1, sampleSeconds));
  client.commandNumber++;
  client.unsentCommands++;
  if (client.recentCommands.length > MAX_NEW_COMMANDS + BACKUP_COMMANDS)
    client.recentCommands.shift();
}

function sendCommands(host: Host): void {
  const { client } = host;
  const bytes = host.wire?.writeCommands(client.recentCommands);
  const newestRead = client.readSnapshots.at(-1);
  host.transport.sendToServer({
    type: 'commands',
    levelSerial: client.levelSerial,
    commands: bytes ?? client.recentCommands,
    newCount: Math.min(client.unsentCommands, MAX_NEW_COMMANDS),
    newestNumber: client.commandNumber,
    acknowledged: newestRead?.sequence ?? 0,
    acknowledgedTick: newestRead?.serverTick ?? 0,
    sizeBytes: HEADER_BYTES + (bytes?.length ?? 0),
  });
  client.recentCommands = client.recentCommands.slice(-BACKUP_COMMANDS);
  client.unsentCommands = 0;
  host.frame.commandPackets++;
}
