import { FrameFlag } from '../events/frame-report.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { sendOrDeferUpdates } from './client-updates.ts';
import { runServerNetwork } from './server-network.ts';
import { think } from './think.ts';

// #region server-frame
/** `SV_Frame`: one tick of the server. */
export function serverFrame(host: Host, finalTick: boolean): void {
  const { server } = host;
  host.begin(Span.ServerFrame);
  if (!server.running) return host.end();

  const simulating = isSimulating(host);
  server.stringTables.locked = false;
  runServerNetwork(host);

  if (server.slots.length > 0) {
    if (simulating && !host.gameDll.isRestoring()) server.tick++;
    think(host, simulating);
  } else if (!host.isSinglePlayer) {
    think(host, false);
  }

  if (finalTick) sendOrDeferUpdates(host);
  server.stringTables.locked = true;
  host.end();
}
// #endregion

function isSimulating(host: Host): boolean {
  const paused = host.server.paused || (host.isSinglePlayer && host.environment.consoleOpen);
  if (paused) host.frame.flags |= FrameFlag.serverPaused;
  return !paused;
}
