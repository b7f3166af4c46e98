import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { showPanel } from './lab-panels.ts';

const slider = (page, name) => page.getByRole('slider', { name });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const summary = (page) => page.getByRole('region', { name: 'Summary' });
const inspector = (page) => page.getByRole('region', { name: 'Inspector' });
const notice = (page) => page.locator('.lab-notice');
const timeline = (page) => page.locator('.timeline-surface');
const fragmentOf = (scenario, place = '') =>
  `#v=1${place}&s=${gzipSync(JSON.stringify(scenario)).toString('base64url')}`;

async function openLab(page, address = 'lab/') {
  await page.goto(address);
  await page.locator('.timeline-heading').first().waitFor();
}

function pick(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.locator('.lab-tools input[type=file]').setInputFiles(file);
}

async function save(page, kind) {
  await button(page, 'Save').click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: new RegExp(`^${kind} `) }).click();
  return readFileSync(await (await downloading).path());
}

test('sliders re-run the scenario in place; the address, Back, undo and the other edition keep it', async ({
  page,
}) => {
  await openLab(page);
  await expect(inspector(page)).toContainText(
    /remainder .* ms \+ frame .* ms = 1 tick, .* ms left/,
  );
  await expect(slider(page, 'fps_max')).toBeInViewport();
  const from = await timeline(page).getAttribute('data-from');

  await slider(page, 'tickrate').fill('100');
  await expect(page.getByText('100 gives 102.4.')).toBeVisible();
  await expect(summary(page)).toContainText('102.');
  await expect(page).toHaveURL(/#v=1/);
  const first = page.url();
  await slider(page, 'fps_max').fill('10');
  await expect(page.getByText('10 gives 30.')).toBeVisible();
  await expect(summary(page)).toContainText('30.0');
  await expect(timeline(page)).toHaveAttribute('data-from', from);
  await expect(slider(page, 'playhead')).toHaveValue('1.017');
  await expect(page).not.toHaveURL(first);

  await page.goBack();
  await expect(slider(page, 'fps_max')).toHaveValue('300');
  await page.goForward();
  await expect(slider(page, 'fps_max')).toHaveValue('10');
  await page.keyboard.press('Control+z');
  await expect(slider(page, 'fps_max')).toHaveValue('300');
  await button(page, 'Redo').click();
  await slider(page, 'playhead').fill('5');
  await page.locator('#switch-edition').click();
  await expect(page.getByText('设为 10，实际是 30。')).toBeVisible();
  await expect(slider(page, 'playhead')).toHaveValue('5');
});

test('a refused command offers its fix, and then lights its state', async ({ page }) => {
  await openLab(page);
  await button(page, 'load').click();
  await expect(notice(page)).toContainText('load works only in a single-player game');
  await button(page, 'Switch to single player').click();
  await expect(page.locator('.chart-state[data-mark=current]')).toContainText('HS_LOAD_GAME');
  await showPanel(page, 'Script');
  await expect(page.getByLabel('Command of entry 1')).toHaveValue('load quick');
  await button(page, 'Remove entry 1').click();
  await expect(inspector(page)).not.toContainText('HS_LOAD_GAME');
});

test('bad input gets its message, and the work stays', async ({ page }) => {
  await openLab(page, `lab/${fragmentOf({ tickrate: 32, title: '<img src=x>' }, '&panel=script')}`);
  await expect(summary(page)).toContainText('ticks a frame0.11');
  await expect(page.getByLabel('Preset')).toContainText('<img src=x>');

  await page.getByLabel('The scenario as JSON').fill('{ "cvars": { "fps_mx": 60 } }');
  await button(page, 'Apply').click();
  await expect(notice(page)).toContainText('fps_max');
  await expect(page.getByLabel('The scenario as JSON')).toHaveValue(/fps_mx/);
  await pick(page, 'long.json', '{ "duration": 3e7 }');
  await expect(notice(page)).toContainText('duration');
  await pick(page, 'cut.tickscope', (await save(page, 'Recording')).subarray(0, -5));
  await expect(notice(page)).toContainText('This recording is damaged');
  await page.evaluate((hash) => (location.hash = hash), fragmentOf({}).slice(0, -4));
  await expect(notice(page)).toContainText('This link is damaged');
  await pick(page, 'bomb.tickscope', gzipSync(Buffer.alloc(129 * 2 ** 20, ' '), { level: 1 }));
  await expect(notice(page)).toContainText('limit of 128 MiB');
  await expect(summary(page)).toContainText('ticks a frame0.11');
});

test('a large scenario is read in a worker, which gives the same run and the same messages', async ({
  page,
}) => {
  await openLab(page);
  const large = JSON.stringify({ frameTimes: Array(60_000).fill(0.002) });
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await pick(page, 'large.json', large.replace(']', ',]'));
  await expect(notice(page)).toContainText(/line 1.*comma/);
  expect(workers).toEqual([expect.stringContaining('file-worker')]);
  await pick(page, 'large.json', large);
  await expect(summary(page)).toContainText(/The whole run, 120 s.*500\.0/);
  await expect(notice(page)).toBeEmpty();
});

test('a run is saved in every format, and its recording opens again by a drop', async ({
  page,
}) => {
  await openLab(page);
  await page.getByLabel('Preset').selectOption('hitch');
  await expect(inspector(page)).toContainText('is lost for good');
  expect(JSON.parse(await save(page, 'Scenario')).events).toHaveLength(1);
  expect(String(await save(page, 'Frames')).split('\n').length).toBeGreaterThan(2900);
  expect(JSON.parse(await save(page, 'Trace')).traceEvents.length).toBeGreaterThan(10_000);
  expect((await save(page, 'Picture')).subarray(1, 4).toString()).toBe('PNG');
  const recording = [...(await save(page, 'Recording'))];

  await page.getByLabel('Preset').selectOption('dedicated');
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'run.tickscope'));
    return transfer;
  }, recording);
  await timeline(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByLabel('Preset')).toHaveValue('hitch');
  await expect(inspector(page)).toContainText('is lost for good');
});

test('a saved trace opens without a scenario; Back, Forward and a reload do what they say', async ({
  page,
}) => {
  await openLab(page, `lab/${fragmentOf({ tickrate: 32, duration: 1 })}`);
  await expect(summary(page)).toContainText('The whole run, 999 ms');
  await pick(page, '<b>mine.json', await save(page, 'Trace'));
  await expect(page.locator('.lab-status')).toContainText(/<b>mine\.json.*not in the address/);
  await expect(summary(page)).toContainText(/The whole run, 999 ms.*ticks a second/);
  await expect(page.locator('.timeline-heading', { hasText: 'Remainder' })).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('Modelled costs, not measurements.');
  for (const part of [slider(page, 'tickrate'), button(page, 'Share')])
    await expect(part).toHaveCount(0);
  await button(page, 'Save').click();
  const kinds = ['Recording', 'Frames', 'Trace', 'Picture', 'Drawing'];
  await expect(page.locator('.lab-menu-item strong')).toHaveText(kinds);
  await page.keyboard.press('Escape');
  expect(String(await save(page, 'Drawing'))).toContain('Main thread');
  await expect(page).toHaveURL(/#file=/);

  await page.goBack();
  await expect(slider(page, 'tickrate')).toHaveValue('32');
  await expect(page.getByRole('tab')).toHaveCount(6);
  await page.goForward();
  await button(page, 'Back to the scenario').click();
  await expect(slider(page, 'tickrate')).toHaveValue('32');
  await expect(page).toHaveURL(/#v=1/);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/#file=/);
  await page.reload();
  await expect(page.locator('.lab-status')).toContainText('<b>mine.json');
  await page.goto('about:blank');
  await page.goto('lab/#file=unknown');
  await expect(notice(page)).toContainText('Open the file again');
  await expect(summary(page)).toBeVisible();
});

test('a worker that cannot be loaded is named as the cause, and the picture stays', async ({
  page,
}) => {
  await page.route('**/run-worker*', (route) => route.abort());
  await openLab(page);
  await pick(page, 'long.json', '{ "duration": 600 }');
  await expect(notice(page)).toContainText('could not be loaded');
  await expect(page.getByLabel('Preset')).toHaveValue('steady');
});

test('a scenario too long for a link says so, and outlives a reload', async ({ page }) => {
  await openLab(page);
  await pick(page, 'frames.json', JSON.stringify({ frameTimes: Array(25_000).fill(0.002) }));
  await expect(summary(page)).toContainText('500.0');
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a link')).toBeVisible();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(summary(page)).toContainText('500.0');
  }
});

test('a long run shows its beginning while it is computed, can be cancelled, and yields to a newer one', async ({
  page,
}) => {
  await openLab(page, `lab/${fragmentOf({ tickrate: 128, duration: 14_400 })}`);
  await expect(slider(page, 'playhead')).toHaveAttribute('max', '14400');
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Stopped at/)).toBeVisible();
  await button(page, 'Run it all').click();
  await expect(page.getByRole('progressbar')).toBeVisible();

  // Far beyond the end of the picture that is on screen until it arrives.
  await page.getByLabel('Preset').selectOption('steady');
  await expect(summary(page)).toContainText('298.');
  const far = fragmentOf({ duration: 120 }, '&from=100&to=100.05&playhead=100.02');
  await page.evaluate((hash) => (location.hash = hash), far);
  await expect(summary(page)).toContainText('The whole run, 120 s');
  await expect(timeline(page)).toHaveAttribute('data-from', '100');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('the embed code shows the same run in another page', async ({ page }) => {
  await openLab(page);
  await page.getByLabel('Preset').selectOption('hitch');
  await button(page, 'Share').click();
  await page.getByLabel('Show', { exact: true }).selectOption('inspector');
  const code = await page.getByLabel('Code to embed').inputValue();
  await page.evaluate((html) => (document.body.innerHTML = html), code);
  await expect(inspector(page.frameLocator('iframe'))).toContainText('is lost for good');
});

test('the settings and the script pass axe and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await openLab(
    page,
    `lab/${fragmentOf({ events: [{ type: 'hitch', time: 1, ms: 9, stage: 'input' }] })}`,
  );
  for (const [tab, control] of [
    ['Settings', 'Two hosts'],
    ['Script', 'stage'],
  ]) {
    await showPanel(page, tab);
    await page.getByRole('tabpanel').getByLabel(control).click();
    const { violations } = await new AxeBuilder({ page })
      .include('.lab-panels')
      .setLegacyMode()
      .analyze();
    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  }
  await expect(page.getByRole('radiogroup', { name: 'Host to inspect' })).toBeVisible();
});

/** Runs in the page. A file takes a moment to be stored, and a script can reload sooner than that. */
async function isAddressedFileStored() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('tickscope.lab'));
  const key = new URLSearchParams(location.hash.slice(1)).get('file');
  return (await result(database.transaction('kept').objectStore('kept').count(key))) === 1;
}

test("the reader's scenario waits behind a trace file, over a reload too", async ({ page }) => {
  await openLab(page, `lab/${fragmentOf({ tickrate: 128, duration: 1 }, '&from=0.25&to=0.5')}`);
  await expect(slider(page, 'tickrate')).toHaveValue('128');
  const trace = await save(page, 'Trace');
  const ways = [
    () => button(page, 'Back to the scenario').click(),
    async () => {
      await pick(page, 'autoexec.cfg', 'fps_max 90');
      await expect(page.getByLabel('Type a value for fps_max')).toHaveValue('90');
    },
  ];
  async function openTrace() {
    await pick(page, 'mine.json', trace);
    await expect(page).toHaveURL(/#file=/);
    await expect.poll(() => page.evaluate(isAddressedFileStored)).toBe(true);
  }
  for (const leave of ways) {
    await openTrace();
    await page.reload();
    await expect(page.locator('.lab-status')).toContainText('mine.json');
    await leave();
    await expect(slider(page, 'tickrate')).toHaveValue('128');
    await expect(timeline(page)).toHaveAttribute('data-from', '0.25');
  }

  await openTrace();
  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address.replace(/&back=.*/, ''));
  await button(page, 'Back to the scenario').click();
  await expect(notice(page)).toContainText('was not kept');
  await page.goto('about:blank');
  await page.goto(address.replace('#file=', '#file=lost-'));
  await expect(notice(page)).toContainText('Open the file again');
  await expect(slider(page, 'tickrate')).toHaveValue('128');
});

test('on a phone, a file opened from down at the world brings the timeline into sight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openLab(page, `lab/${fragmentOf({ duration: 1 }, '&panel=world')}`);
  await expect(summary(page)).toContainText('The whole run, 999 ms');
  const files = {
    'mine.tickscope': await save(page, 'Recording'),
    'mine.json': await save(page, 'Trace'),
  };
  for (const [name, content] of Object.entries(files)) {
    await page.locator('.lab-panels').evaluate((panels) => panels.scrollIntoView());
    await expect(timeline(page)).not.toBeInViewport();
    await pick(page, name, content);
    await expect(page.getByRole('slider', { name: 'Playhead' })).toBeInViewport();
    await expect(page.locator('.timeline-tracks')).toBeInViewport({ ratio: 0.99 });
  }
});
