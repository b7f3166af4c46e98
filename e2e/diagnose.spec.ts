import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { showPanel } from './lab-panels.ts';

const STATS = `  CPU   NetIn   NetOut    Uptime  Maps   FPS   Players  Svms    +-ms   ~tick
  10.0  80000.0  640000.0  12  1  121,5  18  6,90  1,80  1,20`;

test('an operator goes from a refused stats file to its cause, and to the same numbers in the lab', async ({
  page,
}) => {
  await page.goto('lab/');
  await showPanel(page, 'Capture');
  await page
    .getByLabel('Open a capture')
    .setInputFiles({ name: 'stats.txt', mimeType: 'text/plain', buffer: Buffer.from(STATS) });
  await page.getByRole('link', { name: 'Diagnose a server' }).click();

  const cause = page.locator('.diagnosis h2');
  const sv = page.getByRole('textbox', { name: 'sv ms' });
  await page.getByLabel('Paste the output').fill(STATS);
  await page.getByRole('button', { name: 'Diagnose' }).click();
  await expect(cause).toHaveText('An overloaded tick');

  await sv.fill('<b>2</b>');
  await sv.press('Enter');
  await expect(page.getByText('"<b>2</b>"')).toBeVisible();
  await expect(cause).toBeHidden();
  await page.goBack();
  await expect(sv).toHaveValue('6,90');
  await page.reload();
  await expect(cause).toHaveText('An overloaded tick');

  await expect(page.getByText('It shows much the same numbers')).toBeVisible();
  const row = page.locator('.diagnosis-run tbody tr').first();
  const modelled = parseFloat(await row.getByRole('cell').last().innerText());
  await page.getByRole('link', { name: 'Open this run in the lab' }).click();
  const shown = page.locator('.net-graph [data-part=sv] .net-graph-value');
  // The lab prints one decimal fewer.
  await expect
    .poll(async () => Math.abs(parseFloat(await shown.innerText()) - modelled))
    .toBeLessThan(0.06);
  await expect(shown).toBeInViewport();

  const players = page.getByRole('textbox', { name: 'Players' });
  await players.fill('9');
  await players.press('Enter');
  await expect.poll(async () => parseFloat(await shown.innerText())).toBeLessThan(0.7 * modelled);
  await expect(shown).toBeInViewport();

  await page.setViewportSize({ width: 375, height: 667 });
  await page.reload();
  await expect(shown).toBeInViewport();

  // A listen server has no places to fill.
  await page.goto(labLink({}, { panel: 'network' }));
  await expect(page.getByRole('textbox', { name: 'Bots' })).toBeVisible();
  await expect(players).toBeHidden();
});
