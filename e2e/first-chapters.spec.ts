import { expect, test } from '@playwright/test';

test.use({ reducedMotion: 'reduce' });

async function openFigure(page, chapter, id) {
  await page.goto(`book/${chapter}/`);
  const figure = page.locator(`figure#${id}`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator('.figure-stage[data-live]')).toBeVisible();
  return figure;
}

test('the first page’s runner turns round at the reader’s key', async ({ page }) => {
  const figure = await openFigure(page, 'one-frame', 'flipbook');
  const runner = figure.locator('g[transform*="scale"]').first();
  await expect(runner).not.toHaveAttribute('transform', /scale\(-/);
  await figure.getByRole('application').focus();
  await page.keyboard.down('ArrowLeft');
  await expect(runner).toHaveAttribute('transform', /scale\(-/);
});

test('a click on a window gives it the focus, and the frame rate follows', async ({ page }) => {
  const figure = await openFigure(page, 'limiter', 'background');
  const game = figure.locator('[data-window="game"]');
  await expect(game).toContainText('Game18 fps');
  await game.click();
  await expect(game).toContainText('Game144 fps');
  await figure.locator('[data-window="chat"]').click();
  await expect(game).toContainText('Game18 fps');
});
