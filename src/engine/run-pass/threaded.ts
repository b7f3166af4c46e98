import { runClientTick } from '../client/client-tick.ts';
import { runInput } from '../client/input.ts';
import { extraMouseUpdate, interpolate, present, runPrediction } from '../client/presentation.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { pumpNetwork } from '../net/rates.ts';
import { sendDeferredUpdates } from '../server/client-updates.ts';
import { serverFrame } from '../server/server-frame.ts';

/** Mode 1 asks for a thread pool, and this model always has one. */
export function wantsThread(host: Host): boolean {
  return host.cvars.host_thread_mode > 0 && host.server.running && host.client.signon === 'active';
}

// #region threaded
export function runThreaded(host: Host, ticks: number): void {
  const { time } = host;
  // The client is a frame behind: it takes the ticks that the worker ran last time.
  for (let tick = 0; tick < time.threadedTicks; tick++) {
    pumpNetwork(host);
    runClientTick(host);
  }
  interpolate(host, time.threadedRemainder);
  runPrediction(host);
  time.threadedTicks = ticks;
  time.threadedRemainder = time.remainder;

  for (let tick = 0; tick < ticks; tick++) {
    runInput(host, tick, tick === ticks - 1);
    pumpNetwork(host);
  }
  extraMouseUpdate(host);

  pumpNetwork(host);
  runServerOnWorker(host, ticks);
  present(host);
  waitForWorker(host);
  sendDeferredUpdates(host);
}
// #endregion

/** The worker has a clock of its own, so this job overlaps the rendering that follows. */
function runServerOnWorker(host: Host, ticks: number): void {
  const openSpans = host.openSpans;
  host.switchThread('worker');
  try {
    for (let tick = 0; tick < ticks; tick++) {
      const start = host.clock.stamp();
      const finalTick = tick === ticks - 1;
      host.globals.ticksLeftInJob = ticks - tick;
      serverFrame(host, finalTick);
      host.tracer.tick(start, host.clock.stamp(), finalTick, host.server.tick);
    }
  } finally {
    host.globals.ticksLeftInJob = 1;
    host.unwindTo(openSpans);
    host.switchThread('main');
  }
}

function waitForWorker(host: Host): void {
  host.begin(Span.WaitForWorker);
  host.clock.joinWorker();
  host.end();
}
