// The lab's layout: what is on screen together, the panes, and the four ways in.
import { expect, test } from '@playwright/test';
import { fingerOn } from './finger.ts';
import { openPanelName, showPanel, way } from './lab-panels.ts';

const slider = (page, name) => page.getByRole('slider', { name });
const track = (page, name) => page.locator('.timeline-heading').getByRole('button', { name });
const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);

async function openLab(page) {
  await page.goto('lab/');
  await track(page, 'Frames').waitFor();
}

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

test('at 1280 by 720 the lab is one screen, and its panes keep their sizes without a jump', async ({
  page,
}) => {
  await openLab(page);
  await expectInView(
    slider(page, 'tickrate'),
    slider(page, 'fps_max'),
    track(page, 'Ticks'),
    page.locator('.inspector-equation'),
    page.getByRole('img', { name: 'The CHostState statechart' }),
  );
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expect(page.getByRole('tab')).toHaveCount(6);
  await expect(track(page, 'Host state')).toHaveCount(0);
  await page.getByRole('button', { name: 'changelevel' }).click();
  await expect(track(page, 'Host state')).toBeVisible();

  const side = page.locator('.lab-panels');
  const first = await widthOf(side);
  await page.getByRole('separator', { name: 'Resize the panels' }).press('ArrowLeft');
  await expect.poll(() => widthOf(side)).toBeGreaterThan(first + 20);
  const chosen = await widthOf(side);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => widthOf(side)).toBe(chosen);
  release();
  await track(page, 'Frames').waitFor();
  expect(await widthOf(side)).toBe(chosen);
});

test('each way in opens its panel and tracks, and Back returns to the one before', async ({
  page,
}) => {
  await openLab(page);
  await way(page, 'Play').click();
  await expectInView(
    page.getByRole('img', { name: /The server’s truth/ }),
    track(page, 'Packets'),
    ...['Lag each way', 'Loss', 'Moment'].map((name) => slider(page, name)),
  );

  await way(page, 'My capture').click();
  const frames = Array(900).fill(8).with(500, 180).join('\n');
  await page
    .getByLabel('Open a capture')
    .setInputFiles({ name: 'match.txt', mimeType: 'text/plain', buffer: Buffer.from(frames) });
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText(
    /Frame 500.*lost for good/,
  );
  await expectInView(page.locator('[data-section=lead]'), page.locator('.capture-facts'));
  await expect(slider(page, 'fps_max')).toHaveCount(0);

  await way(page, 'Explore').click();
  await expect(slider(page, 'fps_max')).toHaveValue('300');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'match.txt' })).toBeVisible();

  await way(page, 'My game').click();
  const trace = JSON.stringify([{ name: 'work', ph: 'X', ts: 0, dur: 900, pid: 1, tid: 1 }]);
  await page
    .getByLabel('Open a trace')
    .setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(trace) });
  await expect(openPanelName(page)).toHaveText('Profile');
  await expect(way(page, 'My game')).toBeChecked();
  await expect(page.getByRole('separator')).toHaveCount(1);
  await way(page, 'Explore').click();
  await expectInView(page.locator('.inspector-equation'), track(page, 'Ticks'));
});

test('on a phone, a control and what it changes are on screen together', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openLab(page);
  const step = page.getByRole('button', { name: 'Next frame' });
  await expectInView(
    slider(page, 'tickrate'),
    step,
    track(page, 'Remainder'),
    page.locator('.inspector-equation'),
  );
  await showPanel(page, 'Settings');
  const setting = page.getByRole('textbox', { name: 'sv_timeout' });
  await setting.focus();
  await expectInView(setting, track(page, 'Remainder'));
  await showPanel(page, 'World');
  await expectInView(
    page.getByRole('img', { name: /The client’s picture/ }),
    slider(page, 'Lag each way'),
    slider(page, 'Moment'),
  );
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true });

  test('a finger that lands beside a line drags it all the way', async ({ page }) => {
    await openLab(page);
    const side = page.locator('.lab-panels');
    const first = await widthOf(side);
    const line = await page.getByRole('separator', { name: 'Resize the panels' }).boundingBox();
    const [x, y] = [line.x + 8, line.y + 200];
    const finger = await fingerOn(page);
    await finger.press(x, y);
    for (let moved = 10; moved <= 100; moved += 10) await finger.move(x - moved, y);
    await finger.lift();
    await expect.poll(() => widthOf(side)).toBe(first + 100);
  });
});
