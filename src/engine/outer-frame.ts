import { f32 } from './arithmetic.ts';
import { FrameFlag } from './events/frame-report.ts';
import { Span } from './events/spans.ts';
import type { Host } from './host.ts';
import { abandonState, frameUpdate } from './host-state/frame-update.ts';
import { filterTime, sleepSeconds } from './limiter.ts';

// #region outer-frame
/** `CEngine::Frame`. It never waits: it returns the seconds to sleep before the next call. */
export function engineFrame(host: Host): number {
  const { outer } = host;
  outer.waitedForInput = !outer.waitedForInput && waitsForInput(host);
  if (outer.waitedForInput) {
    return wait(host, Span.NoFocusWait, host.cvars.engine_no_focus_sleep / 1e3);
  }

  const delta = readClock(host);
  outer.accumulated = f32(outer.accumulated + delta);
  if (outer.accumulated < 0) return 0;

  if (!filterTime(host, outer.accumulated)) {
    outer.filteredTime = f32(outer.filteredTime + delta);
    const seconds = sleepSeconds(host, outer.accumulated);
    return wait(host, seconds > 0 ? Span.Sleep : Span.Spin, seconds);
  }

  runFrame(host, outer.accumulated);
  outer.accumulated = 0; // Oversleep is not credited to the next frame.
  return 0;
}
// #endregion

function waitsForInput(host: Host): boolean {
  const { focused, videoPlaying } = host.environment;
  return !focused && !host.dedicated && !videoPlaying && host.cvars.engine_no_focus_sleep > 0;
}

function readClock(host: Host): number {
  const now = host.now();
  const delta = f32(now - host.outer.previousTime);
  host.outer.previousTime = now;
  return delta < 0 && host.dedicated ? host.time.nextTick : delta;
}

// #region run-frame
/** A frame that the limiter has let through. A replay enters here. */
export function runFrame(host: Host, frameTime: number): void {
  openFrame(host, frameTime);
  if (!host.dedicated) {
    host.begin(Span.FrameStart);
    host.clientDll.frameStart();
    host.end();
  }
  const { outer } = host;
  if (outer.dllState !== 'paused' && outer.dllState !== 'inactive') frameUpdate(host, frameTime);
  if (outer.dllState === 'close') outer.quit = 'desktop';
  if (outer.dllState === 'restart') outer.quit = 'restart';
  closeFrame(host);
}
// #endregion

/** Ends a frame that a game's own error has jumped out of, so that the next one starts clean. */
export function abandonFrame(host: Host): void {
  if (host.openSpans === 0) return;
  host.unwindTo(1);
  abandonState(host);
  host.outer.accumulated = 0;
  closeFrame(host);
}

/** Calls that wait in the same way, one after another, are traced as one span. */
function wait(host: Host, span: number, seconds: number): number {
  if (host.outer.wait !== span) {
    closeWait(host);
    host.outer.wait = span;
    host.outer.waitStart = host.clock.stamp();
  }
  return seconds;
}

/** Traces the wait in progress. A driver calls it when a run ends between frames. */
export function closeWait(host: Host): void {
  if (host.outer.wait === null) return;
  host.tracer.begin(host.outer.wait, host.outer.waitStart);
  host.tracer.end(host.clock.stamp());
  host.outer.wait = null;
}

function openFrame(host: Host, frameTime: number): void {
  const { frame, outer } = host;
  closeWait(host);
  frame.reset();
  frame.time = host.clock.stamp();
  frame.frameTime = frameTime;
  frame.minFrameTime = outer.minFrameTime;
  frame.filteredTime = outer.filteredTime;
  outer.filteredTime = 0;
  host.begin(Span.Frame);
}

function closeFrame(host: Host): void {
  const { frame, outer } = host;
  host.end();
  frame.end = host.clock.stamp();
  frame.remainder = host.time.remainder;
  frame.nextTick = host.time.nextTick;
  frame.serverTick = host.server.tick;
  if (!host.environment.focused) frame.flags |= FrameFlag.unfocused;
  if (outer.quit === 'desktop') frame.flags |= FrameFlag.quitToDesktop;
  if (outer.quit === 'restart') frame.flags |= FrameFlag.quitToRestart;
  outer.frameCount++;
  host.tracer.frame(frame);
}
