import type { CaptureBuilder } from './capture-builder.ts';
import { MAX_FRAME_MS } from './limits.ts';
import { median } from './median.ts';
import { refusal, warning } from './messages.ts';

/** No game runs at 10,000 fps or at 1 fps, but seconds and microseconds read that way. */
const FASTEST_LIKELY_MS = 0.1;
const SLOWEST_LIKELY_MS = 1000;
/** Ten real frame times are in rising order by chance only once in three million. */
const MIN_RISING_VALUES = 10;

/** Numbers without a unit are read as ms. Refuses or warns if they look like something else. */
export function checkAssumedUnit(timesMs: number[], capture: CaptureBuilder): void {
  const typical = median(timesMs);
  if (typical < FASTEST_LIKELY_MS) throw refusal((m) => m.looksLikeSeconds(typical));
  if (timesMs.length >= MIN_RISING_VALUES && timesMs.every((ms, index) => ms === index + 1)) {
    throw refusal((m) => m.rowNumbers);
  }
  const alwaysRises = timesMs.every((ms, index) => ms > (timesMs[index - 1] ?? 0));
  if (alwaysRises && timesMs.length >= MIN_RISING_VALUES) {
    capture.warnings.push(warning((m) => m.looksLikeTimestamps));
  } else if (typical > SLOWEST_LIKELY_MS && typical <= MAX_FRAME_MS) {
    capture.warnings.push(warning((m) => m.looksLikeMicroseconds(typical)));
  }
}
