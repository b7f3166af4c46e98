import { runClientTick } from '../client/client-tick.ts';
import { runInput } from '../client/input.ts';
import { extraMouseUpdate, interpolate, present, runPrediction } from '../client/presentation.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { checkWatchdog } from '../host-state/watchdog.ts';
import { pumpNetwork } from '../net/rates.ts';
import { advanceSignon } from '../server/level.ts';
import { serverFrame } from '../server/server-frame.ts';

// #region single-threaded
export function runSingleThreaded(host: Host, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) runTick(host, tick, tick === ticks - 1);
  if (host.cvars.tv_enable && host.server.running) runHltv(host);
  if (host.dedicated) return checkWatchdog(host);

  interpolate(host, host.time.remainder);
  runPrediction(host);
  extraMouseUpdate(host);
  present(host);
}
// #endregion

// #region run-tick
function runTick(host: Host, tick: number, finalTick: boolean): void {
  const start = host.clock.stamp();
  advanceSignon(host);
  pumpNetwork(host);
  runInput(host, tick, finalTick);
  serverFrame(host, finalTick);
  if (host.dedicated) checkWatchdog(host);
  else runClientTick(host);
  host.tracer.tick(start, host.clock.stamp(), finalTick, host.server.tick);
}
// #endregion

function runHltv(host: Host): void {
  host.begin(Span.Hltv);
  host.gameDll.broadcast();
  host.end();
}
