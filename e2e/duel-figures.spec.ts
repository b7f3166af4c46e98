import { expect, test } from '@playwright/test';

// Paused at the start, so that only the reader's own presses count.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function openEmbed(page, chapter, id, settings = '') {
  await page.goto(`book/${chapter}/?embed=${id}${settings}`);
  const figure = page.locator(`#${id}`);
  await expect(figure.locator('.figure-stage[data-live]')).toBeVisible();
  return figure;
}

test('a round of the duel is lost by waiting, and the next is won by firing', async ({ page }) => {
  const figure = await openEmbed(page, 'duel', 'play', '&side=peeker');
  const start = figure.getByRole('button', { name: 'Start' });
  await start.click();
  await expect(figure).toContainText('the holder wins');
  await expect(start).toBeVisible();
  await expect(figure.locator('.figure-picture')).toHaveAttribute('data-playhead', '2.5');

  // The page itself presses the key as the enemy appears, so that no slow machine loses the duel.
  await page.keyboard.press('Space');
  await expect(figure).not.toContainText('wins');
  await page.waitForFunction(() => {
    if (!document.querySelector('#play [data-duellist="mover"] [data-part="reaction"]'))
      return false;
    for (const type of ['keydown', 'keyup'])
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { code: 'Space', bubbles: true }),
      );
    return true;
  });
  await expect(figure).toContainText('the peeker wins');
});

test('an embedded flick says that it is a model, and goes to all three games', async ({ page }) => {
  const figure = await openEmbed(page, 'sub-tick', 'flicks', '&speed=200');
  await expect(figure).toContainText('It is not CS2’s behaviour.');
  await figure.getByRole('button', { name: 'Flick', exact: true }).click();
  await expect(figure.getByText('1 of 1 hit')).toHaveCount(3);
});
