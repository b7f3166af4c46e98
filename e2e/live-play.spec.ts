import { expect, test } from '@playwright/test';

/** The page's clock is the test's own, so that nothing here depends on the machine's speed. */
async function openPlay(page) {
  await page.clock.install();
  await page.goto('lab/');
  await page.getByRole('tab', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Play live' }).click();
  await expect(page.getByRole('application', { name: 'The game' })).toBeFocused();
}

const panel = (page) => page.locator('.play');
const playheadSeconds = async (page) =>
  Number(await page.getByRole('slider', { name: /playhead/i }).inputValue());

test('what is played becomes a scenario that can be scrubbed', async ({ page }) => {
  await openPlay(page);
  await page.keyboard.down('d');
  await page.clock.runFor(400);
  await page.keyboard.up('d');
  await expect(panel(page)).toContainText('Your display shows about');
  await panel(page).getByRole('combobox').fill('fps_max 60');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('slider', { name: /fps_max/ })).toHaveAttribute(
    'aria-valuetext',
    /60/,
  );
  await page.clock.runFor(200);
  await page.getByRole('button', { name: 'Stop and look back' }).click();

  await page.getByRole('tab', { name: 'Script' }).click();
  const scenario = JSON.parse(await page.locator('textarea:visible').inputValue());
  expect(scenario.inputs.map(({ move }) => move)).toEqual(['right', 'none']);
  expect(scenario.script.map(({ command }) => command)).toEqual(['fps_max 60']);
});

test('a tab that was hidden for a minute comes back with one long frame', async ({ page }) => {
  await openPlay(page);
  await page.clock.runFor(100);
  await page.clock.fastForward(60_000);
  await page.clock.runFor(100);
  await page.getByRole('button', { name: 'Stop and look back' }).click();
  await page.getByRole('tab', { name: 'Script' }).click();
  const { events } = JSON.parse(await page.locator('textarea:visible').inputValue());
  expect(events.filter(({ ms }) => ms > 59_000)).toMatchObject([{ type: 'hitch', stage: 'sleep' }]);
});

test('a step pauses the play, and moves on by a tick', async ({ page }) => {
  await openPlay(page);
  await panel(page).getByRole('button', { name: 'One tick' }).click();
  const before = await playheadSeconds(page);
  await page.clock.runFor(300);
  await panel(page).getByRole('button', { name: 'One tick' }).click();
  expect((await playheadSeconds(page)) - before).toBeCloseTo(1 / 64, 2);
});

test('a stuck frame meets the watchdog, which ends the play', async ({ page }) => {
  await openPlay(page);
  await page.getByRole('button', { name: 'Stuck frame' }).click();
  await page.clock.runFor(1000);
  await expect(panel(page).getByRole('log')).toContainText('The watchdog ended the server');
  await expect(page.getByRole('button', { name: 'Play live' })).toBeVisible();
});
