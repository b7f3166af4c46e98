import { expect, test } from '@playwright/test';
import { runScenario } from '../src/scenario/simulation.ts';
import { labLink } from '../src/site/lab/sharing/link.ts';

const TWO_HITCHES = {
  duration: 3,
  cvars: { fps_max: 100 },
  events: [
    { type: 'hitch', time: 1, ms: 50 },
    { type: 'hitch', time: 2, ms: 300 },
  ],
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const selectedFrame = (page) => page.getByRole('row', { selected: true });
const figure = (page, name) =>
  page.getByRole('tabpanel').locator(`.statistics-figures dt:text-is("${name}") + dd`);

test('jumps, search and the table of frames share the playhead', async ({ page }) => {
  await page.goto(labLink(TWO_HITCHES, { panel: 'frames', playhead: 0 }));
  const table = page.getByRole('grid', { name: 'Frames' });
  const frames = runScenario(TWO_HITCHES).hosts[0].frames.length;
  await expect(table).toHaveAttribute('aria-rowcount', String(frames + 1));
  await button(page, 'Next hitch').click();
  await expect(selectedFrame(page)).toContainText(/hitch\s*$/);
  await button(page, 'Next hitch').click();
  await expect(selectedFrame(page)).toContainText('hitch, clamped');
  await button(page, 'Next hitch').click();
  await expect(page.getByText('none later')).toBeVisible();

  await table.press('Home');
  await page.getByLabel('Find a span').fill('_render');
  await expect(page.getByText(`${frames} found`)).toBeVisible();
  await page.getByLabel('Find a span').press('Enter');
  await expect(page.getByText(`1 of ${frames}`)).toBeVisible();
  await page.getByLabel('Find a span').press('Shift+Enter');
  await expect(selectedFrame(page).getByRole('rowheader')).toHaveText(String(frames - 1));

  await button(page, 'Frame time, ms').click();
  await expect(table.getByRole('row').nth(1)).toContainText('hitch, clamped');
  await table.press('Home');
  await table.press('ArrowDown');
  await expect(selectedFrame(page)).toContainText(/hitch\s*$/);
});

test('a table taller than a browser allows reaches its last row, and the wheel skips none', async ({
  page,
}) => {
  await page.goto(labLink({ duration: 600, cvars: { fps_max: 400 } }, { panel: 'statistics' }));
  await expect(page.getByText(/^frames: 2\d\d,\d{3},/)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('The whole run', { exact: true })).toBeVisible({ timeout: 60_000 });
  await page.getByRole('tab', { name: 'Frames' }).click();
  const table = page.getByRole('grid', { name: 'Frames' });
  const rows = Number(await table.getAttribute('aria-rowcount'));
  expect(rows).toBeGreaterThan(230_000);
  await page
    .locator('.frame-table-scroller')
    .evaluate((element) => element.scrollTo(0, element.scrollHeight));
  const lastShown = table.getByRole('row').last();
  await expect(lastShown).toHaveAttribute('aria-rowindex', String(rows));
  await table.hover();
  await page.mouse.wheel(0, -280);
  await expect(lastShown).toHaveAttribute('aria-rowindex', String(rows - 10));
});

test('statistics follow the selection', async ({ page }) => {
  await page.goto(labLink(TWO_HITCHES, { panel: 'statistics', from: 0.5, to: 1.5 }));
  await expect(figure(page, 'Hitches')).toHaveText('2');
  await expect(figure(page, 'Clamped frames')).toHaveText('1');
  await button(page, 'Select what is in view').click();
  await expect(figure(page, 'Hitches')).toHaveText('1');
  await expect(figure(page, 'Time lost')).toHaveText('0.00 ms');
});

test('one click compares 64 with 128 tick', async ({ page }) => {
  await page.goto(labLink({ duration: 2 }, { panel: 'compare' }));
  await button(page, '64 against 128 tick').click();
  await expect(page.getByRole('row', { name: 'tickrate 64 128' })).toBeVisible();
  await expect(
    page.getByRole('row', { name: /^Ticks a second 6[34]\.\d 12[78]\.\d \+6[34]/ }),
  ).toBeVisible();
  await button(page, 'Go back to the pinned run').click();
  await expect(page.getByText('Nothing yet.')).toBeVisible();
});

test('the sweep fills, and a cell opens from the keyboard', async ({ page }) => {
  await page.goto(labLink({ duration: 1 }, { panel: 'sweep' }));
  await expect(page.getByText('72 of 72 runs')).toBeVisible({ timeout: 30_000 });
  await page.getByRole('button', { name: /^78\.\d% at fps_max 300, 64 tick/ }).press('ArrowUp');
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(page.locator('.heat-map [aria-current=true]')).toHaveAccessibleName(
    /fps_max 256, 128 tick/,
  );
  await page.getByRole('tab', { name: 'Statistics' }).click();
  await expect(figure(page, 'Ticks a frame')).toHaveText('0.50');
});
