import { expect, test } from '@playwright/test';

test('the reader types at the small game, and gets the engine’s own answers', async ({ page }) => {
  // Paused until the reader types, so the recording does nothing of its own.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('book/host-state/#route');
  const figure = page.locator('figure#route');
  await figure.locator('.figure-stage[data-live]').waitFor();
  await figure.getByRole('slider', { name: 'Playhead' }).fill('0');
  const screen = figure.getByRole('img', { name: 'The game’s screen' });
  const line = figure.getByRole('textbox', { name: 'Console command' });

  await line.fill('map <b>nowhere');
  await line.press('Enter');
  await expect(figure.getByRole('log').locator('[data-level=warning]')).toContainText('<b>nowhere');
  await expect(screen).toHaveAccessibleName(/yard/);

  await line.pressSequentially('map depot\n');
  await expect(screen).toHaveAccessibleName(/depot/, { timeout: 15_000 });
  await expect(figure.locator('[data-part=HS_NEW_GAME]')).toHaveAttribute('data-mark', 'visited');

  await figure.getByRole('button', { name: 'disconnect' }).click();
  await expect(screen).toHaveAccessibleName(/Main menu/);
});
