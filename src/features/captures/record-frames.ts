const RECORDING_MS = 10_000;

/** The lengths, in ms, of ten seconds of this browser's animation frames. Never settles if aborted. */
export function recordFrames(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<number[]> {
  return new Promise((resolve) => {
    const timesMs: number[] = [];
    let [firstMs, previousMs] = [NaN, NaN];
    requestAnimationFrame(function onFrame(nowMs) {
      if (signal.aborted) return;
      if (Number.isNaN(firstMs)) firstMs = nowMs;
      if (nowMs > previousMs) timesMs.push(nowMs - previousMs);
      previousMs = nowMs;
      if (nowMs - firstMs >= RECORDING_MS) return resolve(timesMs);
      // In whole per cent, so that showing the progress does not cost the frames being timed.
      onProgress(Math.floor((100 * (nowMs - firstMs)) / RECORDING_MS) / 100);
      requestAnimationFrame(onFrame);
    });
  });
}
