import { localize } from '../../i18n/catalogue.ts';
import { executeCommands } from '../console/execute.ts';
import { FrameFlag } from '../events/frame-report.ts';
import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { engineMessages } from '../messages.ts';
import { DemoEnded, HostError } from '../errors.ts';
import { boundFrameTime } from './bounding.ts';
import { runSingleThreaded } from './single-threaded.ts';
import { sliceTicks } from './slicing.ts';
import { runThreaded, wantsThread } from './threaded.ts';

/** `_Host_RunFrame`. */
export function runPass(host: Host, frameTime: number): void {
  const openSpans = host.openSpans;
  host.begin(Span.RunPass);
  try {
    const threaded = wantsThread(host);
    const hostFrameTime = boundFrameTime(host, frameTime);
    const ticks = sliceTicks(host, hostFrameTime);
    reportPass(host, threaded, hostFrameTime, ticks);
    warnIfBackwards(host, hostFrameTime);
    executeCommands(host);
    raiseFault(host);
    if (threaded) runThreaded(host, ticks);
    else runSingleThreaded(host, ticks);
  } catch (error) {
    if (!(error instanceof DemoEnded)) throw error;
    host.frame.flags |= FrameFlag.unwound; // Where `host_enddemo` lands.
  }
  host.unwindTo(openSpans);
}

function reportPass(host: Host, threaded: boolean, hostFrameTime: number, ticks: number): void {
  host.frame.flags |= FrameFlag.ranPass | (threaded ? FrameFlag.threaded : 0);
  host.frame.hostFrameTime = hostFrameTime;
  host.frame.ticks = ticks;
}

function warnIfBackwards(host: Host, hostFrameTime: number): void {
  const backwards = hostFrameTime < 0;
  if (backwards && !host.time.runsBackwards) host.say('warning', (m) => m.timeRunsBackwards);
  host.time.runsBackwards = backwards;
}

function raiseFault(host: Host): void {
  const { environment } = host;
  const { fault } = environment;
  if (fault === null) return;
  environment.fault = null;
  environment.demo = 'none';
  if (fault === 'hostError') throw new HostError(localize(engineMessages, (m) => m.hostError));
  host.instant(Instant.DemoEnded);
  host.say('info', (m) => m.demoEnded);
  throw new DemoEnded();
}
