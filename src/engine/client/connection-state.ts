import type { Host } from '../host.ts';
import { request } from '../host-state/requests.ts';

/** Sign-on is modelled as ending at the start of this many host ticks. */
export const SIGNON_TICKS = 8;

/** The local client is connected to a new level, and not yet active. */
export function joinLevel(host: Host, map: string, levelSerial: number): void {
  const { client } = host;
  client.signon = 'connected';
  client.levelSerial = levelSerial;
  client.recentCommands = [];
  client.unsentCommands = 0;
  client.lastHeardTime = host.time.netTime;
  host.time.signonTicksLeft = SIGNON_TICKS;
  host.clientDll.levelInit(map);
}

/** Only a remote server is told. A local one keeps running, and keeps the slot. */
export function dropLocalClient(host: Host): void {
  if (host.isConnected && !host.loopback) host.transport.sendToServer({ type: 'disconnect' });
  host.client.signon = 'disconnected';
}

export function disconnect(host: Host): void {
  dropLocalClient(host);
  request(host, 'HS_GAME_SHUTDOWN');
}
