import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { fingerOn } from './finger.ts';

const START = { from: 1, to: 1.05, playhead: 1.02 };

async function open(page, scenario = {}) {
  await page.goto(labLink({ duration: 4, ...scenario }, START));
  const surface = page.getByRole('application', { name: 'Timeline' });
  const slider = page.getByRole('slider', { name: 'playhead' });
  const time = async () => Number(await slider.inputValue());
  await expect(surface.getByRole('button', { name: 'Remainder' })).toBeVisible();
  await expect(surface).toHaveAttribute('data-to', String(START.to));
  // Until the link's run has a picture, the one on screen is the lab's default.
  await expect(page.locator('.lab-timeline')).toHaveAttribute('aria-busy', 'false');
  const box = await surface.boundingBox();
  const view = () => surface.evaluate(({ dataset }) => [Number(dataset.from), Number(dataset.to)]);
  return {
    surface,
    slider,
    time,
    from: async () => (await view())[0],
    length: () => view().then(([from, to]) => to - from),
    /** A point at a share of the width, and so many pixels under a track's title. */
    at: async (share, title = 'Remainder', down = 20) => {
      const heading = await surface.getByRole('button', { name: title }).boundingBox();
      return [box.x + share * box.width, heading.y + heading.height + down];
    },
    box,
  };
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

test('the mouse pans, zooms, scrubs and measures', async ({ page }) => {
  const { surface, at, from, length, time, box } = await open(page);
  await drag(page, await at(0.8), await at(0.6));
  await expect.poll(from).toBeCloseTo(1.01, 3);
  expect(await time()).toBeCloseTo(START.playhead, 5);

  await drag(page, [box.x + box.width * 0.3, box.y + 8], [box.x + box.width * 0.9, box.y + 8]);
  await expect.poll(time).toBeCloseTo(1.055, 3);

  await page.keyboard.down('Shift');
  await drag(page, await at(0.2), await at(0.6));
  await page.keyboard.up('Shift');
  await expect(surface.locator('.timeline-measure')).toContainText(
    /(19\.9\d?|20(\.0\d)?) ms.*frames: 6/,
  );
  await surface.getByRole('button', { name: 'Zoom to the selection' }).click();
  await expect.poll(length).toBeCloseTo(0.024, 3);

  await page.mouse.move(...(await at(0.5)));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(length).toBeLessThan(0.02);

  const zoomed = await length();
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await surface.boundingBox()).y).toBeCloseTo(box.y - 100);
  expect(await length()).toBe(zoomed);

  // The ruler has stayed where it was.
  await expect(surface.locator('.timeline-ruler')).toBeInViewport();
  await drag(page, [box.x + box.width * 0.3, box.y + 8], [box.x + box.width * 0.5, box.y + 8]);
  await expect.poll(async () => ((await time()) - (await from())) / zoomed).toBeCloseTo(0.5, 1);
});

test('the keys act only while the timeline has the focus', async ({ page }) => {
  const { surface, slider, from, length, time } = await open(page);
  await page.keyboard.press('w');
  expect(await length()).toBeCloseTo(0.05, 6);

  await surface.press('w');
  await expect.poll(length).toBeLessThan(0.04);
  const before = await from();
  await surface.press('d');
  await expect.poll(from).toBeGreaterThan(before);

  await surface.press('.');
  const frameStart = await time();
  await surface.press('.');
  expect((await time()) - frameStart).toBeCloseTo(1 / 300, 3);
  await slider.press('ArrowLeft');
  expect(await time()).toBe(frameStart);

  await surface.press('0');
  await expect.poll(length).toBeCloseTo(4, 1);
  await surface.press('?');
  await expect(page.getByRole('region', { name: 'Keys and gestures' })).toBeVisible();
  await surface.press('Escape');
  await expect(page.getByRole('region', { name: 'Keys and gestures' })).toBeHidden();
});

test('a span explains itself to the mouse and the keyboard, and links to its chapter', async ({
  page,
}) => {
  const { surface, at } = await open(page);
  await surface.getByRole('button', { name: 'Main thread' }).scrollIntoViewIfNeeded();
  await page.mouse.move(...(await at(0.7, 'Main thread', 8)));
  await expect(surface.locator('.timeline-tip')).toContainText(/CEngine::Frame|Sleep/);
  await page.mouse.move(0, 0);

  await page.getByRole('button', { name: 'Next tick' }).click();
  for (let depth = 0; depth < 4; depth++) await surface.press('ArrowDown');
  await surface.press('ArrowRight');
  await expect(surface.locator('.timeline-tip')).toContainText('SV_Frame');
  await page.keyboard.press('Tab');
  await expect(surface.getByRole('link')).toBeFocused();
  await expect(surface.getByRole('link')).toHaveAttribute('href', /book\/server-tick\/#SV_Frame$/);
});

test('playing carries the view along, and a loop stays in its selection', async ({ page }) => {
  await page.clock.install();
  const { surface, from, length, time } = await open(page);
  await page.getByLabel('Speed').selectOption({ label: '1/10 speed' });
  await surface.press(' ');
  await expect.poll(from).toBeGreaterThan(START.to);
  await surface.press(' ');
  await expect(page.getByRole('button', { name: 'Play', exact: true }).first()).toBeVisible();
  const paused = await time();
  await expect.poll(async () => (paused - (await from())) / (await length())).toBeCloseTo(0.75, 2);

  const loopStart = await from();
  await surface.press(']');
  await page.getByRole('button', { name: 'Loop the selection' }).click();
  await surface.press(' ');
  await page.clock.runFor(600);
  await surface.press(' ');
  expect(await time()).toBeLessThan(paused);
  expect(await time()).toBeGreaterThanOrEqual(loopStart);
});

test('the minimap brushes a view, and a track folds', async ({ page }) => {
  const { surface, from, length, box } = await open(page);
  const map = await page.locator('.timeline-minimap').boundingBox();
  const at = (share) => [map.x + share * map.width, map.y + 15];
  await drag(page, at(0.5), at(0.75));
  await expect.poll(length).toBeCloseTo(1, 1);
  await drag(page, at(0.6), at(0.35));
  await expect.poll(from).toBeCloseTo(1, 1);
  await page.mouse.click(...at(0.8));
  await expect.poll(from).toBeCloseTo(2.7, 1);

  await surface.getByRole('button', { name: 'Remainder' }).click();
  await expect(surface.getByRole('button', { name: 'Remainder' })).toHaveAttribute(
    'aria-expanded',
    'false',
  );
  expect((await surface.boundingBox()).height).toBeLessThan(box.height - 50);
});

test('a double click near a hitch, from far away, zooms to the hitch', async ({ page }) => {
  const events = [{ type: 'hitch', time: 15, ms: 50 }];
  const { surface, at, length, from, time } = await open(page, { duration: 30, events });
  await surface.press('0');
  await expect.poll(length).toBeCloseTo(30, 1);
  const [x, y] = await at(0.5, 'Frames');
  await page.mouse.move(x + 4, y);
  await expect(surface.locator('.timeline-tip')).toContainText(/5\d\.\d+ ms/);
  await page.mouse.dblclick(x + 4, y);
  await expect.poll(length).toBeLessThan(0.07);
  expect(await from()).toBeCloseTo(15, 1);
  expect(await time()).toBeCloseTo(15, 1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 800 }, hasTouch: true });

  test('two fingers zoom, and a tap explains', async ({ page }) => {
    const { surface, at, length } = await open(page);
    const browser = await page.context().newCDPSession(page);
    async function touch(type, ...shares) {
      const points = await Promise.all(shares.map((share) => at(share)));
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await touch('touchStart', 0.3, 0.7);
    await touch('touchMove', 0.2, 0.8);
    await touch('touchMove', 0.1, 0.9);
    await touch('touchEnd');
    await expect.poll(length).toBeCloseTo(0.025, 3);

    await page.touchscreen.tap(...(await at(0.7)));
    await expect(surface.locator('.timeline-tip')).toContainText(/Remainder .* \+ frame .* left/);
    await expect(surface.getByRole('link')).toHaveAttribute('href', /book\/slicing-time\/$/);
  });

  test('a finger that rests and then drags measures, and one that drags at once pans', async ({
    page,
  }) => {
    const { surface, at, from, time } = await open(page);
    const finger = await fingerOn(page);
    await finger.press(...(await at(0.2)));
    await finger.move(...(await at(0.4)), { afterMs: 600 });
    await finger.move(...(await at(0.6)));
    await finger.lift();
    await expect(surface.locator('.timeline-measure')).toContainText(
      /(19\.9\d?|20(\.0\d)?) ms.*frames: 6/,
    );
    expect(await from()).toBe(START.from);
    expect(await time()).toBeCloseTo(START.playhead, 5);

    await finger.press(...(await at(0.8)));
    await finger.move(...(await at(0.7)));
    await finger.move(...(await at(0.6)), { afterMs: 600 });
    await finger.lift();
    await expect.poll(from).toBeCloseTo(1.01, 3);
    await expect(surface.locator('.timeline-measure')).toContainText('frames: 6');
  });
});
