import { expect, test } from '@playwright/test';

// Paused at the start, so that only the reader's own presses count.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function openFigure(page, chapter, id) {
  await page.goto(`book/${chapter}/`);
  const figure = page.locator(`#${id}`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator('.figure-stage[data-live]')).toBeVisible();
  return figure;
}

test('shots by mouse and by key are counted, and a passing mouse takes nothing over', async ({
  page,
}) => {
  const figure = await openFigure(page, 'whose-time', 'rewind');
  const screen = figure.locator('.runner-lanes');
  await screen.hover();
  await expect(figure).toContainText('3 of 3 hit');
  await screen.click({ position: { x: 10, y: 40 } });
  await expect(figure).toContainText('0 of 1 hit');
  await page.keyboard.press('Space');
  await expect(figure).toContainText('0 of 2 hit');
  await figure.getByText('sv_unlag', { exact: true }).click();
  await expect(figure).toContainText('0 of 0 hit');
});

test('a finger that starts a scroll fires no shot', async ({ page }) => {
  const figure = await openFigure(page, 'whose-time', 'rewind');
  const screen = figure.locator('.runner-lanes');
  const finger = { pointerType: 'touch' };
  await screen.dispatchEvent('pointerdown', finger);
  await screen.dispatchEvent('pointercancel', finger);
  await expect(figure).toContainText('3 of 3 hit');
  await screen.dispatchEvent('pointerup', finger);
  await expect(figure).toContainText('0 of 1 hit');
});

test('the reader’s press empties the grid of steps, and the world fills it', async ({ page }) => {
  const figure = await openFigure(page, 'game-frame', 'door');
  const steps = figure.locator('.step-grid-moment');
  await figure.getByRole('radio', { name: '8× slower' }).check();
  await figure.getByRole('button', { name: 'Press the button' }).click();
  await expect(steps).toHaveCount(1);
  await figure.getByRole('radio', { name: 'Real speed' }).check();
  await expect(steps).toHaveCount(6);
});
