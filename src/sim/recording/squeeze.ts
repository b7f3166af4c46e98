import type { HostTrace } from './host-trace.ts';

/** Scales the newest frame, which ran from `start` to `end`, so that it ends by `limit`. */
export function squeezeLastFrame(
  trace: HostTrace,
  start: number,
  end: number,
  limit: number,
): void {
  const scale = (limit - start) / (end - start);
  const squeeze = (time: number): number => Math.min(limit, start + (time - start) * scale);
  for (const table of trace.process.tables()) table.remapAfter(start, squeeze);
  for (let index = trace.messages.length - 1; index >= 0; index--) {
    const message = trace.messages[index]!;
    if (message.time <= start) break;
    message.time = squeeze(message.time);
  }
}
