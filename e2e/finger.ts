import type { Page } from '@playwright/test';

interface Pace {
  /** Since the finger's last event. */
  afterMs?: number;
}

interface Finger {
  press: (x: number, y: number) => Promise<void>;
  move: (x: number, y: number, pace?: Pace) => Promise<void>;
  lift: (pace?: Pace) => Promise<void>;
}

/** Touch as the browser gets it from a screen. Events carry their own times, so no test waits. */
export async function fingerOn(page: Page): Promise<Finger> {
  const browser = await page.context().newCDPSession(page);
  let timeMs = Date.now();

  async function send(
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    touchPoints: { x: number; y: number }[],
    { afterMs = 16 }: Pace = {},
  ): Promise<void> {
    timeMs += afterMs;
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timeMs / 1e3 });
  }

  return {
    press: (x, y) => send('touchStart', [{ x, y }]),
    move: (x, y, pace) => send('touchMove', [{ x, y }], pace),
    lift: (pace) => send('touchEnd', [], pace),
  };
}
