import type { Host } from '../host.ts';
import { request } from '../host-state/requests.ts';

/** Sign-on is modelled as ending at the start of this many host ticks. */
export const SIGNON_TICKS = 8;

/** The local client is connected to a new level, and not yet active. */
export function joinLevel(host: Host, map: string, levelSerial: number): void {
  const { client } = host;
  client.signon = 'connected';
  client.levelSerial = levelSerial;
  client.joinTime = host.now();
  client.recentCommands = [];
  client.unsentCommands = 0;
  client.readSnapshots = [];
  client.lastHeardTime = host.time.netTime;
  host.time.signonTicksLeft = SIGNON_TICKS;
  host.clientDll.levelInit(map);
}

/** Only a remote server is told. A local one keeps running, and keeps the slot. */
export function dropLocalClient(host: Host): void {
  if (!host.isConnected) return;
  host.client.signon = 'disconnected';
  host.client.leftTime = host.now();
  if (!host.loopback) sendDisconnect(host);
}

export function sendDisconnect(host: Host): void {
  host.transport.sendToServer({ type: 'disconnect', leftTime: host.client.leftTime });
}

export function disconnect(host: Host): void {
  // Also when not yet connected: a game that is still loading must not take the client in.
  host.client.leftTime = host.now();
  dropLocalClient(host);
  request(host, 'HS_GAME_SHUTDOWN');
}

/** The client did not choose to leave, so it joins the server's next game. */
export function loseServer(host: Host): void {
  host.client.signon = 'disconnected';
  request(host, 'HS_GAME_SHUTDOWN');
}
