import { expect, test } from '@playwright/test';
import { CHAPTERS } from '../content/chapters.ts';
import { fingerOn } from './finger.ts';

async function open(page, path, id) {
  await page.goto(`${path}#${id}`);
  const figure = page.locator(`figure#${id}`);
  await figure.locator('.figure-stage[data-live]').waitFor();
  return figure;
}

/** Whether the figure's playhead moves within a few animation frames. */
const isMoving = (figure) =>
  figure.locator('[data-playhead]').evaluate(async ({ dataset }) => {
    const before = dataset.playhead;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return dataset.playhead !== before;
  });
const scrolled = (page) => page.evaluate(() => scrollY);

test('every chapter has a moving figure, and the book thirty', async ({ page, request }) => {
  const counts = [];
  for (const { slug } of CHAPTERS) {
    const html = await (await request.get(`book/${slug}/`)).text();
    const count = await page.evaluate(
      (text) =>
        new DOMParser().parseFromString(text, 'text/html').querySelectorAll('figure .speed-row')
          .length,
      html,
    );
    expect.soft(count, slug).toBeGreaterThan(0);
    counts.push(count);
  }
  expect(counts.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(30);
});

test('a figure plays only in view, says what the display shows, and pauses', async ({ page }) => {
  const figure = await open(page, 'book/slicing-time/', 'limp');
  await expect.poll(() => isMoving(figure)).toBe(true);
  await expect(figure.locator('.speed-row p')).toHaveText(/Hz display|missing refreshes/);
  await page.locator('#rates').scrollIntoViewIfNeeded();
  await expect.poll(() => isMoving(figure)).toBe(false);
  await figure.getByRole('button', { name: 'Pause' }).click();
  expect(await isMoving(figure)).toBe(false);
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => isMoving(figure)).toBe(true);
});

test('the blind test hides its chart until the reader picks, and keeps the score', async ({
  page,
}) => {
  const figure = await open(page, 'book/slicing-time/', 'blind');
  await expect(figure.locator('.strip-bars')).toHaveCount(0);
  await figure.getByRole('button', { name: 'A limps' }).press('Enter');
  await expect(figure.getByRole('status')).toHaveText('No, it was B.0 of 1 right');
  await expect(figure.locator('.strip-bars')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(figure.locator('.strip-bars')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(figure.getByRole('status')).toContainText('of 2 right');
});

test('under reduced motion a figure waits, and the reader’s play opens in the lab', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await open(page, 'book/hitches/', 'stall');
  expect(await isMoving(figure)).toBe(false);
  const lost = figure.locator('svg', { hasText: 'Time lost for good' });
  await expect(lost).toContainText(/4\d\d ms/);
  await figure.getByRole('button', { name: 'Stall', exact: true }).click();
  await expect(lost).toContainText(/8\d\d ms/);
  await figure.getByRole('button', { name: 'Open your play in the lab' }).click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(/lost8\d\d\b/);
});

test('a hands-on figure takes only its own keys, and only while it has the focus', async ({
  page,
}) => {
  const figure = await open(page, 'reference/symptoms/', 'lagging');
  await page.keyboard.press('ArrowRight');
  await expect(figure).toContainText('Take over');
  await figure.getByRole('application').press('ArrowRight');
  await expect(figure).toContainText('You are playing');
  const before = await scrolled(page);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  await page.keyboard.press('Shift+Tab');
  await expect(figure.locator(':focus')).toHaveCount(0);
  await figure.getByRole('button', { name: 'Back to the recording' }).click();
  await expect(figure).toContainText('Take over');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test('a finger turns the queue’s two games, and both screens catch up with it', async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const figure = await open(page, 'book/queue/', 'feel');
    const views = figure.getByRole('slider', { name: 'Where you look' });
    const { y, width } = await views.boundingBox();
    const finger = await fingerOn(page);
    await finger.press(340, y + 60);
    for (let step = 1; step <= 10; step++) await finger.move(340 - 32 * step, y + 60);
    await finger.lift();
    await expect(views).toHaveAttribute('aria-valuenow', '-40');
    for (const lane of ['late', 'prompt']) {
      const ring = views.locator(`[data-part="${lane}"] [data-part="hand"]`);
      await expect
        .poll(async () => Number(await ring.getAttribute('cx')))
        .toBeCloseTo(width / 2, 0);
    }
    await expect(views).toContainText('33 fps, 90 ms late');
  });

  test('a finger scrolls over a chart without pausing it', async ({ page }) => {
    const figure = await open(page, 'book/hitches/', 'stall');
    const { y, height } = await figure.locator('.strip-scrub').boundingBox();
    const before = await scrolled(page);
    const finger = await fingerOn(page);
    await finger.press(200, y + height / 2);
    for (let step = 1; step <= 8; step++) await finger.move(200 + step, y + height / 2 - 12 * step);
    await finger.lift({ afterMs: 200 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 40);
    await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
  });
});
