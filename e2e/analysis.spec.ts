import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { runScenario } from '../src/sim/run-scenario.ts';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { ROW_PIXELS } from '../src/features/frame-table/use-row-window.ts';
import { fingerOn } from './finger.ts';
import { showPanel } from './lab-panels.ts';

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

test('a table taller than a browser allows spans the run, and no wheel, finger or key skips a row', async ({
  page,
}) => {
  await page.goto(labLink({ tickrate: 128, duration: 3600 }, { panel: 'frames', playhead: 0 }));
  const table = page.getByRole('grid', { name: 'Frames' });
  await expect(table).toHaveAttribute('aria-rowcount', /^1\d{6}$/, { timeout: 60_000 });
  await expect(page.getByRole('progressbar')).toBeHidden();
  const rows = Number(await table.getAttribute('aria-rowcount'));
  const lastShown = async () =>
    Number(await table.getByRole('row').last().getAttribute('aria-rowindex'));
  const dragThumb = (share) =>
    page
      .locator('.frame-table-scroller')
      .evaluate((element, to) => element.scrollTo(0, to * element.scrollHeight), share);

  await dragThumb(1);
  await expect.poll(lastShown).toBe(rows);
  await dragThumb(0.5);
  await expect.poll(async () => (await lastShown()) / rows).toBeCloseTo(0.5, 3);

  const middle = await lastShown();
  await table.hover();
  await page.mouse.wheel(0, 10 * ROW_PIXELS);
  await expect.poll(lastShown).toBe(middle + 10);

  const { x, y } = await table.boundingBox();
  const finger = await fingerOn(page);
  await finger.press(x + 100, y + 300);
  await finger.move(x + 100, y + 300 - 8 * ROW_PIXELS, { afterMs: 1000 });
  await finger.lift({ afterMs: 1000 });
  // The browser keeps the first pixels of a swipe, to tell it from a tap.
  await expect.poll(async () => (await lastShown()) - middle - 10).toBeGreaterThanOrEqual(7);
  const swiped = await lastShown();
  expect(swiped - middle - 10).toBeLessThanOrEqual(8);

  await table.press('Space');
  await expect.poll(lastShown).toBeGreaterThanOrEqual(swiped + 11);
  expect(await lastShown()).toBeLessThanOrEqual(swiped + 12);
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

test('a comparison and its selection outlive a reload, and can be embedded', async ({ page }) => {
  await page.goto(labLink({ duration: 2 }, { from: 1, to: 1.5, panel: 'compare' }));
  await button(page, '64 against 128 tick').click();
  await button(page, 'Select what is in view').click();
  await expect(page).toHaveURL(/selectFrom=1&selectTo=1\.5&panel=compare&pin=/);
  await page.reload();
  await expect(page.locator('.timeline-measure')).toContainText('500 ms');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    /127\.\d.*Pinned: 64 tick.*63\.\d/,
  );
  await expect(button(page, 'Main thread · this run')).toHaveAttribute('aria-expanded', 'false');

  await page.getByPlaceholder('Find a span').fill('SV_Think');
  await expect(page.getByText(/\d found/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.locator('.timeline-tip')).toContainText('SV_Think');

  await page.goto(page.url().replace('/lab/', '/embed/'));
  await expect(page.getByRole('row', { name: 'tickrate 64 128' })).toBeVisible();
});

test('a selection has the same ticks on the timeline and in Statistics, and is in a saved drawing', async ({
  page,
}) => {
  const place = {
    from: 1,
    to: 1.1,
    playhead: 1.01,
    selection: { from: 1.02, to: 1.08 },
    panel: 'statistics',
  };
  await page.goto(labLink({ tickrate: 128, duration: 2, cvars: { host_thread_mode: 2 } }, place));
  await expect(page.getByText(/^frames: 18, ticks: 8/)).toBeVisible();
  await expect(page.locator('.timeline-measure')).toContainText('frames: 18 · ticks: 8');
  await button(page, 'Save').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Drawing/ }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('>60 ms</text>');
});

test('Back undoes a comparison, and a pinned run that an address lacks gets a notice', async ({
  page,
}) => {
  await page.goto(labLink({ duration: 2 }, { panel: 'compare' }));
  await button(page, '64 against 128 tick').click();
  await expect(page).toHaveURL(/pin=/);
  await page.goBack();
  await expect(button(page, 'Unpin')).toBeHidden();
  await page.goForward();
  await expect(button(page, 'Unpin')).toBeVisible();
  await expect(page).toHaveURL(/pin=/);
  const address = page.url().replace(/pin=[^&]*/, 'pin=too-long');
  await page.goto('about:blank');
  await page.goto(address);
  await expect(page.locator('.lab-notice')).toContainText('The pinned run is too long for a link');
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
  await showPanel(page, 'Statistics');
  await expect(figure(page, 'Ticks a frame')).toHaveText('0.50');
});

test('the table of frames lists the selection, in any order', async ({ page }) => {
  const selection = { from: 0.5, to: 1.5 };
  await page.goto(labLink(TWO_HITCHES, { panel: 'frames', playhead: 0, selection }));
  const table = page.getByRole('grid', { name: 'Frames' });
  const { frames } = runScenario(TWO_HITCHES).hosts[0];
  const [first, end] = [frames.rowFrom(selection.from), frames.rowFrom(selection.to)];
  await expect(table).toHaveAttribute('aria-rowcount', String(end - first + 1));
  await expect(table.getByRole('rowheader').first()).toHaveText(String(first));
  await button(page, 'Frame time, ms').click();
  await expect(table.getByRole('row').nth(1)).toContainText(/hitch\s*$/);
  await button(page, 'Clear the selection').click();
  await expect(table.getByRole('row').nth(1)).toContainText('hitch, clamped');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the way to select needs no Shift key', async ({ page }) => {
    await page.goto(labLink({}, { panel: 'statistics' }));
    await expect(page.getByText('Hold a finger on the timeline')).toBeVisible();
    await expect(page.getByText('Shift-drag')).toBeHidden();
  });
});
