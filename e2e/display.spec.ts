import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { showPanel } from './lab-panels.ts';

test('a queue adds delay, the sweep finds the cap that cures it, and both outlast a reload', async ({
  page,
}) => {
  const delay = page.locator('.display-panel dl div', { hasText: 'Delay to the screen' });
  await page.goto(
    labLink(
      { duration: 2, display: { gpuMs: 8 } },
      { panel: 'screen', from: 1, to: 1.06, playhead: 1.02 },
    ),
  );
  await page
    .getByRole('radiogroup', { name: 'Frames in flight' })
    .getByRole('radio', { name: '3' })
    .check();
  await expect(delay).toContainText(/23\.\d+ ms/);
  await expect(page.locator('.inspector')).toContainText(/Present waited .* for the GPU/);
  const { violations } = await new AxeBuilder({ page }).include('.display-panel').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await showPanel(page, 'Sweep');
  await page.getByRole('button', { name: 'Use fps_max 123' }).click();
  await showPanel(page, 'Screen');
  await expect(delay).toContainText(/10\.\d+ ms/);
  await page.reload();
  await expect(delay).toContainText(/10\.\d+ ms/);

  // Leaving the queue takes the fields that need it along.
  await page.getByRole('switch', { name: 'Low-latency mode' }).check();
  await page.getByRole('radio', { name: 'No queue' }).check();
  await expect(page.getByText('the newest frame wins')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('switch', { name: 'Low-latency mode' })).toBeChecked();
});
