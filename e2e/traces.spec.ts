import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { showPanel } from './lab-panels.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const table = (page, name) => page.getByRole('table', { name });
const rowOf = (page, name, text) => table(page, name).getByRole('row').filter({ hasText: text });

async function pick(page, name, buffer) {
  const file = { name, mimeType: 'application/octet-stream', buffer };
  await page.locator('.lab-tools input[type=file]').setInputFiles(file);
  await expect(page.locator('.lab-status')).toContainText(name);
}

/** Runs in a page: twelve frames, and `pathfind` stalls in the eighth. */
async function playGame() {
  function work(name, ms, inside) {
    const start = performance.now();
    inside?.();
    while (performance.now() - start < ms);
    performance.measure(name, { start });
  }
  for (let frame = 0; frame < 12; frame++) {
    await new Promise(requestAnimationFrame);
    work('update', 2, () => work('<b>pathfind', frame === 7 ? 600 : 1));
  }
  await new Promise((resolve) =>
    setTimeout(function autosave() {
      const start = performance.now();
      while (performance.now() - start < 20);
      setTimeout(resolve);
    }),
  );
}

test("Chromium's own trace leads to the stall, and is saved, compared and replayed", async ({
  browser,
  page,
}) => {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(playGame);
  const trace = gzipSync(await browser.stopTracing());
  await page.goto('lab/');
  await page.locator('.timeline-heading').first().waitFor();
  await pick(page, 'game.json.gz', trace);

  const frameChoice = page.getByRole('tabpanel').getByRole('combobox', { name: 'A frame is' });
  await expect(frameChoice).toHaveValue('FireAnimationFrame');
  await expect(page.getByRole('tabpanel')).toContainText('Measured on a real clock.');
  await expect(table(page, 'Slowest frames').getByRole('row').nth(1)).toContainText(
    /^7.*<b>pathfind/,
  );
  await expect(rowOf(page, 'Time by name', '<b>pathfind').getByRole('cell').last()).toHaveText(
    '12',
  );
  // No measure marks this one, so it is among the browser's own spans.
  await page.getByRole('combobox', { name: 'Threads' }).selectOption({ label: 'All threads' });
  await expect(rowOf(page, 'Time by name', 'autosave (script)')).toBeVisible();
  expect((await new AxeBuilder({ page }).include('.profile').analyze()).violations).toEqual([]);
  await button(page, 'Go to frame 7').click();
  const tip = page.locator('.timeline-tip[data-kept=true]');
  await expect(tip).toContainText('<b>pathfind');
  await expect(tip).toBeInViewport();
  await page.getByPlaceholder('Find a span').fill('update');
  await expect(page.locator('.finder')).toContainText('12');

  await frameChoice.selectOption('update');
  await button(page, 'Save').click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Recording / }).click();
  const recording = readFileSync(await (await downloading).path());
  await showPanel(page, 'Statistics');
  await expect(page.getByRole('tabpanel')).toContainText('From the start of one update');

  await page.goto('about:blank');
  await page.goto('lab/');
  await page.locator('.timeline-heading').first().waitFor();
  await pick(page, 'game.tickscope', recording);
  await expect(frameChoice).toHaveValue('update');
  await showPanel(page, 'Compare');
  await button(page, 'Pin this trace').click();
  await pick(page, 'again.json.gz', trace);
  await expect(rowOf(page, 'Frame time', 'Longest frame')).toContainText('same');
  await expect(page).toHaveURL(/frame=update.*pinFile=/);

  await showPanel(page, 'Profile');
  await button(page, 'Replay through the loop').click();
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('lost for good');
  await page.goBack();
  await expect(frameChoice).toHaveValue('update');
  await page.reload();
  await expect(frameChoice).toHaveValue('update');
  await expect(page.locator('.timeline-heading', { hasText: 'Frames · pinned' })).toBeVisible();
});
