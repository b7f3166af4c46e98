import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { ROW_PIXELS, ScrollRange } from './use-row-window.ts';

/** A browser's scroller, which keeps whole pixels and stops at its ends. */
function scrollerOf(range) {
  const scroller = { top: 0, offset: 0, corrections: 0 };
  scroller.scrollTo = (pixels) => {
    const offset = Math.round(Math.max(0, Math.min(pixels, range.pixels)));
    scroller.top = range.topAfterScroll(scroller.top, scroller.offset, offset);
    const corrected = range.correction(scroller.top, offset);
    scroller.offset = Math.round(corrected ?? offset);
    if (corrected !== null) scroller.corrections++;
  };
  return scroller;
}

describe.each([100, 214_285, 214_286, 1_073_546, LIMITS.frames])('a list of %i rows', (lastTop) => {
  const range = new ScrollRange(lastTop);

  test('is walked to its end and back in steps that keep their length, with the thumb in step', () => {
    const scroller = scrollerOf(range);
    const worst = { stepRows: 0, thumbShare: 0 };
    for (const rows of [10, -10]) {
      for (let steps = Math.ceil(lastTop / 10); steps > 0; steps--) {
        const expected = range.clamp(scroller.top + rows);
        scroller.scrollTo(scroller.offset + rows * ROW_PIXELS);
        const thumbShare = Math.abs(scroller.offset / range.pixels - scroller.top / lastTop);
        worst.stepRows = Math.max(worst.stepRows, Math.abs(scroller.top - expected));
        worst.thumbShare = Math.max(worst.thumbShare, thumbShare);
      }
      expect(Math.round(scroller.top)).toBe(rows > 0 ? lastTop : 0);
    }
    expect(worst.stepRows).toBeLessThan(1 / ROW_PIXELS);
    expect(worst.thumbShare).toBeLessThan(0.025);
    // Each one may stop a fling.
    expect(scroller.corrections).toBeLessThan((2 * lastTop) / 1000);
  });

  test('is spanned by the thumb', () => {
    const scroller = scrollerOf(range);
    for (const share of [1, 0.5, 0]) {
      scroller.scrollTo(share * range.pixels);
      expect(scroller.top).toBeCloseTo(share * lastTop, 1);
    }
  });
});

test('a list that fits does not scroll', () => {
  const range = new ScrollRange(0);
  expect([range.pixels, range.topAfterScroll(0, 0, 16), range.correction(0, 0)]).toEqual([
    0,
    0,
    null,
  ]);
});
