import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';
import { PANEL_NAMES, showPanel } from './lab-panels.ts';

/** A trace lies in array buffers, which are counted apart from the rest of the heap. */
async function bufferMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return backingStorageSize / 1e6;
}

test('a long run is let go when a short one is opened, whatever has shown it', async ({ page }) => {
  await page.goto(releasedLink('lab/', 'playhead=1', { duration: 300 }));
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('The whole run, 300 s');
  await page.getByRole('button', { name: 'Next hitch' }).click();
  await page.getByLabel('Find a span').fill('SV_Frame');
  await page.getByLabel('Find a span').press('Enter');
  await page.getByRole('application', { name: 'Timeline' }).hover();
  await page.getByRole('application', { name: 'Timeline' }).press('ArrowDown');
  for (const name of PANEL_NAMES) {
    await showPanel(page, name);
    await expect(
      page.getByRole('tabpanel').getByText('Loading…').filter({ visible: true }),
    ).toHaveCount(0);
  }
  const withLongRun = await bufferMegabytes(page);
  expect(withLongRun).toBeGreaterThan(25);

  await page.getByLabel('Preset').selectOption({ index: 1 });
  await expect(summary).not.toContainText('300 s');
  await expect.poll(() => bufferMegabytes(page)).toBeLessThan(withLongRun / 2.5);
});
