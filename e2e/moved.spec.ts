import { expect, test } from '@playwright/test';

test('a link to a moved heading lands on it, and Back leaves it', async ({ page, baseURL }) => {
  await page.goto('zh/book/');
  await page.goto('zh/book/between-ticks/#prediction', { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${baseURL}zh/book/prediction/#prediction`);
  await expect(page.locator('h2#prediction')).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL(`${baseURL}zh/book/`);
});

test('a moved id is followed from within its old page too', async ({ page, baseURL }) => {
  await page.goto('book/between-ticks/');
  await page.evaluate(() => (location.hash = 'write-replay'));
  await expect(page).toHaveURL(`${baseURL}book/prediction/#write-replay`);
});

test('an embed of a cut figure shows its successor alone, with its settings', async ({ page }) => {
  await page.goto('book/between-ticks/?embed=past-one&alternate=false', { waitUntil: 'commit' });
  await page.waitForURL(/slicing-time\/\?embed=pairs&alternate=false$/);
  await expect(page.locator('figure:visible')).toHaveId('pairs');
  await expect(page.locator('#pairs').getByLabel('sv_alternateticks')).not.toBeChecked();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a moved id shows a link to its new place, and no other does', async ({ page }) => {
    await page.goto('book/between-ticks/#guess');
    const pointer = page.getByRole('link', { name: /has moved/ });
    await expect(pointer).toBeInViewport();
    await pointer.click();
    await expect(page.locator('figure#guess')).toBeInViewport();
  });
});

test('an embed of a merged figure opens on its own part of the new one', async ({ page }) => {
  for (const [address, shown] of [
    ['fuse&pause=2', 'grenade'],
    ['news', 'bot'],
    ['news&follow=kill', 'kill'],
  ]) {
    await page.goto(`book/game-frame/?embed=${address}`, { waitUntil: 'commit' });
    await expect(page.locator('#door').getByRole('radio', { name: shown })).toBeChecked();
  }
});
