// The finding on what sets the frame rate.
import { MAX_FPS } from '../../../engine/limiter.ts';
import { fitsCap, waitsInPresent, type Analysis } from './analysis.ts';
import { finding, rangeOf, type Finding } from './finding.ts';
import { hasVsync } from './screen.ts';

/** Whether the player's own `fps_max` can be what holds the rate. Undefined without a config. */
export function isOwnCap({ pace }: Analysis, fpsMax: number | undefined): boolean | undefined {
  if (fpsMax === undefined || !pace.cap) return undefined;
  return fitsCap(pace.cap.fps, fpsMax > 0 ? Math.min(fpsMax, MAX_FPS) : MAX_FPS);
}

function describeHeld(analysis: Analysis, fpsMax: number | undefined): Finding {
  const { pace, typical, measured, screen, spikes } = analysis;
  const { fps, usualFps, share, at } = pace.cap!;
  const isOwn = isOwnCap(analysis, fpsMax);
  const { gpuBusyMs, frameMs, cpuWaitMs } = typical;
  const mayBeVsync =
    measured.syncInterval !== 0 && (!screen.refreshHz || screen.refreshHz / fps > 1.9);
  const range = rangeOf(analysis, at.first, at.end);
  return finding('pace', isOwn === false ? 'lead' : 'measured', range, (m) => [
    isOwn === undefined
      ? m.heldTitle(fps)
      : isOwn
        ? m.ownCapTitle(fpsMax!, fps)
        : m.notFpsMaxTitle(fps),
    m.held(share, spikes.length > 0),
    isOwn === false && m.notFpsMax(fpsMax!),
    gpuBusyMs !== undefined && m.gpuLoad(gpuBusyMs, frameMs),
    isOwn
      ? m.headroom
      : waitsInPresent(typical)
        ? m.heldInPresent(cpuWaitMs!, mayBeVsync)
        : m.heldBy(isOwn === undefined, mayBeVsync, isOwn === undefined ? usualFps : undefined),
  ]);
}

/** `fpsMax` is that of the player's config. */
export function describePacer(analysis: Analysis, fpsMax?: number): Finding | undefined {
  const { pacer, typical, measured, screen, pace, gpuBoundShare } = analysis;
  const { frameMs, gpuBusyMs, cpuWaitMs, untilRenderedMs } = typical;
  const say = (words: Parameters<typeof finding>[3]): Finding =>
    finding('pace', 'measured', undefined, words);
  const isTimed = gpuBoundShare !== undefined;
  if (pacer === 'cpu' && isOwnCap(analysis, fpsMax)) return describeHeld(analysis, fpsMax);
  switch (pacer) {
    case undefined:
      return undefined;
    case 'held':
      return describeHeld(analysis, fpsMax);
    case 'screen': {
      const isSure = hasVsync(measured) || waitsInPresent(typical);
      return say((m) => [
        (isSure ? m.screenTitle : m.screenRateTitle)(screen.refreshHz!),
        hasVsync(measured) ? m.vsyncOn : isSure ? m.waitsForScreen(cpuWaitMs!) : m.vsyncOrCap,
        isOwnCap(analysis, fpsMax) === false && m.notFpsMax(fpsMax!),
        gpuBusyMs !== undefined && m.gpuLoad(gpuBusyMs, frameMs),
      ]);
    }
    case 'gpu':
      return say((m) => [
        m.gpuTitle(isTimed),
        isTimed ? m.gpuLoad(gpuBusyMs!, frameMs) : m.gpuBehind(untilRenderedMs!, frameMs),
        m.gpuBound,
      ]);
    case 'cpu':
      return say((m) => [
        m.cpuTitle(isTimed),
        isTimed ? m.gpuLoad(gpuBusyMs!, frameMs) : m.gpuAhead(untilRenderedMs!, frameMs),
        m.cpuBound,
        pace.cap && m.orOwnCap,
      ]);
    case 'both':
      return say((m) => [m.bothTitle, m.both(gpuBoundShare!)]);
    case 'wait':
      return say((m) => [
        m.waitTitle,
        m.wait(cpuWaitMs!, frameMs, hasVsync(measured)),
        gpuBusyMs !== undefined && m.gpuLoad(gpuBusyMs, frameMs),
      ]);
  }
}
