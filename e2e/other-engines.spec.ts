import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { showPanel } from './lab-panels.ts';

const strip = (page, name) => page.getByRole('img', { name: new RegExp(`^${name}: .* steps`) });

test('the lab replays its run through other engines, and then a preset load', async ({ page }) => {
  const stall = {
    duration: 3,
    cvars: { fps_max: 30 },
    events: [{ type: 'hitch', time: 1, ms: 1000 }],
  };
  await page.goto(labLink(stall, { panel: 'engines' }));
  await expect(strip(page, 'CS:GO')).toHaveAccessibleName(/to [67] steps/);
  await expect(strip(page, 'DOOM 3')).toHaveAccessibleName(/to 10 steps/);
  await expect(strip(page, 'Godot')).toHaveAccessibleName(/to 8 steps/);
  await expect(page.getByText('models of the time slicing alone')).toBeVisible();

  await page.getByLabel('Load', { exact: true }).selectOption('overload');
  await expect(strip(page, 'No clamp')).toHaveAccessibleName(/to 74 steps/);
  await page.getByRole('button', { name: 'Godot' }).press('Enter');
  await expect(strip(page, 'Godot')).toHaveCount(0);

  await page.getByRole('slider', { name: 'Wall time' }).press('Home');
  await expect(page.getByRole('img', { name: 'Unity shows game time 0 ms.' })).toBeVisible();
});

test('a dropped capture takes the place of a preset load', async ({ page }) => {
  await page.goto(labLink({}, { panel: 'engines' }));
  const load = page.getByLabel('Load', { exact: true });
  await load.selectOption('overload');
  const buffer = Buffer.from(`MsBetweenPresents\n${'7.5\n'.repeat(50)}`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(page.locator('.capture-report')).toBeVisible();
  await showPanel(page, 'Engines');
  await expect(load).toHaveValue('run');
  await expect(strip(page, 'CS:GO')).toHaveAccessibleName(/50 frames/);
});

test('a long run is replayed in a worker, and opens on its hitch', async ({ page }) => {
  const long = { duration: 60, events: [{ type: 'hitch', time: 40, ms: 1000 }] };
  const worker = page.waitForEvent('worker', (each) => each.url().includes('engines'));
  await page.goto(labLink(long, { panel: 'engines' }));
  await worker;
  await expect(strip(page, 'Unity')).toHaveAccessibleName(/to 1[67] steps/);
});
