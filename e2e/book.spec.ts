import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { wakeFigures } from './built-pages.ts';
import { fingerOn } from './finger.ts';

const CHAPTER = 'book/slicing-time/';

async function open(page, address = CHAPTER) {
  await page.goto(address);
  await page.locator('figure').first().scrollIntoViewIfNeeded();
  await page.locator('.figure-stage[data-live]').first().waitFor();
}

for (const width of [375, 800, 1280]) {
  test(`figures sleep until they are near, and wake without moving the page, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(CHAPTER);
    const heights = () =>
      page.locator('figure').evaluateAll(async (figures) => {
        await document.fonts.ready;
        return figures.map((figure) => figure.offsetHeight);
      });
    const prerendered = await heights();
    await page.unrouteAll();
    await open(page);
    await expect(page.locator('#pairs .figure-stage[data-live]')).toHaveCount(0);
    await wakeFigures(page);
    expect(await heights()).toEqual(prerendered);
  });
}

test('a number in a sentence moves its figure, by keyboard and by dragging', async ({ page }) => {
  await open(page);
  const number = page.locator('p').getByRole('slider', { name: '-tickrate' });
  const sentence = page.locator('p', { has: page.getByRole('slider', { name: '-tickrate' }) });
  await expect(sentence).toContainText('you get 102.4.');
  await number.press('Home');
  await expect(sentence).toContainText('you get 20.48.');
  await number.hover();
  await page.mouse.down();
  await page.mouse.move(1279, 300);
  await page.mouse.up();
  await expect(page.locator('#rates').getByRole('slider')).not.toHaveValue('10');
});

test('a phrase sets its figure, and a term lights its part', async ({ page }) => {
  await open(page);
  await page.getByRole('link', { name: 'above the tick rate' }).click();
  await expect(page.locator('#beat').getByRole('slider')).toHaveValue('68');
  await page.getByText('runs none').focus();
  await expect(page.locator('#beat [data-part=one-tick] rect').first()).toHaveCSS(
    'opacity',
    '0.18',
  );
  await expect(page.locator('#beat [data-part=no-tick] rect').first()).toHaveCSS('opacity', '1');
});

test('a goal ticks itself off, and stays so in the contents and the other edition', async ({
  page,
}) => {
  await open(page);
  await expect(page.locator('[data-done]')).toHaveCount(0);
  await page.locator('#beat').getByRole('slider').fill('128');
  await expect(page.locator('[data-done]')).toContainText('0 1 0 1');
  await page.goto(`zh/${CHAPTER}`);
  await expect(page.locator('[data-done]')).toContainText('完成');
  await page.goto('book/');
  await expect(page.getByRole('link', { name: 'Slicing time' })).toContainText('1 goal met');
});

test('a guess opens the answer and sets the figure', async ({ page }) => {
  await open(page);
  await expect(page.getByText('They thin out')).toBeHidden();
  await page.getByRole('button', { name: 'They vanish' }).click();
  await expect(page.getByText('Not quite')).toBeVisible();
  await expect(page.getByText('They thin out, to 1 a second')).toBeVisible();
  await expect(page.locator('#beat').getByRole('slider')).toHaveValue('63');
});

test('the marked line and its variables follow the playhead', async ({ page }) => {
  await open(page);
  const figure = page.locator('#stepper');
  await figure.scrollIntoViewIfNeeded();
  await figure.locator('.figure-stage[data-live]').waitFor();
  await figure.getByRole('slider', { name: 'Playhead' }).fill('6');
  await figure.getByRole('button', { name: 'Next step' }).click();
  await expect(figure.locator('code[aria-current]')).toContainText('let ticks');
  await expect(figure.locator('[data-changed]')).toHaveText('ticks1');
});

test('a figure can be saved, embedded and opened in the lab, as the reader has set it', async ({
  page,
}) => {
  await open(page);
  const figure = page.locator('#beat');
  await figure.getByRole('slider').fill('48');
  await figure.getByRole('button', { name: 'Save or embed' }).click();
  const save = async (format) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      figure.getByRole('button', { name: format }).click(),
    ]);
    return readFileSync(await file.path(), 'latin1');
  };
  const svg = await save('SVG');
  expect(svg).toContain('Ticks in each frame');
  expect(svg).not.toContain('var(--');
  expect(await save('PNG')).toMatch(/^.PNG/);

  const code = await figure.getByRole('textbox').inputValue();
  await page.goto(/src="(.*?)"/.exec(code)[1]);
  await expect(figure.getByRole('slider')).toHaveValue('48');
  await expect(
    page.locator('figure:visible, header:visible, main p:visible:not(figure *)'),
  ).toHaveCount(1);

  await figure.getByRole('link', { name: 'Open in the lab' }).click();
  await expect(page.getByRole('slider', { name: 'fps_max' })).toHaveAttribute(
    'aria-valuetext',
    /^48/,
  );
});

test('the link to the lab takes no click while it still holds the opening state', async ({
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/lab-link-*.js', (route) => released.then(() => route.continue()));
  await open(page);
  const figure = page.locator('#beat');
  await figure.getByRole('slider').fill('48');
  await expect(figure.locator('.figure-actions [inert] a')).toBeAttached();
  release();
  await expect(figure.locator('.figure-actions [data-live] a')).toBeVisible();
});

test('a saved picture has the words that the page sets in HTML', async ({ page }) => {
  await open(page);
  await wakeFigures(page);
  const figure = page.locator('#sawtooth');
  await figure.getByRole('button', { name: 'Save or embed' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    figure.getByRole('button', { name: 'SVG' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('>ticks a second</text>');
});

test('the home page’s figure is on the first screen, plays, and stands still out of view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.clock.install();
  await page.goto('');
  const picture = page.locator('[data-playhead]');
  await expect(picture.locator('svg').first()).toBeInViewport({ ratio: 0.8 });
  const moves = async () => {
    const before = await picture.getAttribute('data-playhead');
    await page.clock.runFor(200);
    return (await picture.getAttribute('data-playhead')) !== before;
  };
  await expect.poll(moves).toBe(true);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect.poll(moves).toBe(false);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('a figure keeps its picture while the code of its view is on the way', async ({ page }) => {
  const requested = new Promise((resolve) => page.route('**/world-view-*.js', resolve));
  await page.goto('book/whose-time/');
  const figure = page.locator('#cover');
  await figure.scrollIntoViewIfNeeded();
  const request = await requested;
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await figure.locator('.world:visible').count()).toBe(1);
  await request.continue();
  await expect(figure.locator('[data-live] .world')).toBeVisible();
});

test('an embed meets no goal, whether its address or the reader sets it', async ({ page }) => {
  await page.goto(`${CHAPTER}?embed=beat&fps=128`);
  const slider = page.locator('#beat').getByRole('slider');
  await expect(slider).toHaveValue('128');
  await slider.fill('100');
  await slider.fill('128');
  await expect(page.locator('#beat .tick-strip:visible')).toHaveAccessibleName(/0 1 0 1 0 1 0 1/);
  await expect(page.locator('[data-done]')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('tickscope.progress'))).toBeNull();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  async function swipe(page, number, right, down) {
    await number.evaluate((each) => each.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const { x, y, width, height } = await number.boundingBox();
    const [fromX, fromY] = [x + width / 2, y + height / 2];
    const scrolled = await page.evaluate(() => scrollY);
    const finger = await fingerOn(page);
    await finger.press(fromX, fromY);
    for (let step = 1; step <= 20; step++) {
      await finger.move(fromX + (right * step) / 20, fromY + (down * step) / 20);
    }
    await finger.lift({ afterMs: 500 });
    return (await page.evaluate(() => scrollY)) - scrolled;
  }

  for (const edition of ['', 'zh/']) {
    test(`a finger drags a number in ${edition}${CHAPTER} sideways, and scrolls over it`, async ({
      page,
    }) => {
      await open(page, edition + CHAPTER);
      const number = page.locator('p').getByRole('slider', { name: '-tickrate' });
      expect(await swipe(page, number, 30, -160)).toBeGreaterThan(100);
      await expect(number).toHaveText('100');
      // 400 px cross the range of 130, so 40 px are 13.
      expect(await swipe(page, number, -40, 6)).toBe(0);
      await expect(number).toHaveText('87');
    });
  }

  test('a number stays on a line with its unit, and leaves the line its height', async ({
    page,
  }) => {
    await open(page);
    const sentence = page.locator('p', { hasText: 'Let every sleep overrun' });
    const faults = await sentence.evaluate((paragraph) => {
      const number = paragraph.querySelector('.drag');
      const unit = document.createRange();
      unit.setStart(number.nextSibling, 1);
      unit.setEnd(number.nextSibling, 3);
      const lineHeight = parseFloat(getComputedStyle(paragraph).lineHeight);
      return Array.from({ length: 200 }, (_, index) => 140 + index).filter((width) => {
        paragraph.style.width = `${width}px`;
        const lines = paragraph.getBoundingClientRect().height / lineHeight;
        const drop = unit.getBoundingClientRect().top - number.getBoundingClientRect().top;
        return drop > lineHeight / 2 || Math.abs(lines - Math.round(lines)) > 0.02;
      });
    });
    expect(faults).toEqual([]);
  });
});
