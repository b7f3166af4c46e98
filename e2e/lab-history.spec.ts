// Undo, Back, a reload and Save lose nothing, and agree with what is on screen.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';
import { PANEL_NAMES, showPanel } from './lab-panels.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const box = (page, name = 'tickrate') => page.getByLabel(`Type a value for ${name}`);
const summary = (page) => page.locator('.lab-summary');
const notice = (page) => page.locator('.lab-notice');
const link = (scenario, place = 'panel=state') => releasedLink('lab/', place, scenario);

async function openLab(page, address = 'lab/') {
  await page.goto(address);
  await page.locator('.timeline-heading').first().waitFor();
}

async function type(page, text, name = 'tickrate') {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
}

async function expectTickrate(page, tickrate) {
  await expect(box(page)).toHaveValue(tickrate);
  await expect(page.getByRole('slider', { name: 'tickrate' })).toHaveValue(tickrate);
}

function pick(page, name, content) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.locator('.lab-tools input[type=file]').setInputFiles(file);
}

/** Holds some files back. Gives the function that lets them through. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

let errors;
test.beforeEach(({ page }) => {
  errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
});
test.afterEach(() => expect(errors).toEqual([]));

test('a reload at once keeps the frame, the host, and a view that the playhead is not in', async ({
  page,
}) => {
  const scenario = { role: 'client', remoteServer: {}, cvars: { fps_max: 60 }, duration: 3 };
  await openLab(page, link(scenario, 'from=2&to=2.1&playhead=1'));
  await expect(summary(page)).toContainText('The whole run, 2.99 s');
  await expect(page.locator('.timeline-surface')).toHaveAttribute('data-from', '2');
  const server = page.locator('.lab-inspector').getByRole('radio', { name: 'Server' });
  await server.check();
  const playhead = page.getByRole('slider', { name: 'Playhead' });
  for (let frames = 0; frames < 4; frames++) {
    await button(page, 'Next frame').click();
    const position = await playhead.getAttribute('aria-valuetext');
    await page.reload();
    await expect(server).toBeChecked();
    await expect(playhead).toHaveAttribute('aria-valuetext', position);
  }
});

test('Undo, Redo, Ctrl+Z, Back and Forward walk one history, before and after a reload', async ({
  page,
}) => {
  await openLab(page);
  for (const tickrate of ['40', '80', '120']) await type(page, tickrate);
  const undo = () => button(page, 'Undo').click();
  const redo = () => button(page, 'Redo').click();
  const key = () => box(page).press('Control+z');
  const [back, forward] = [() => page.goBack(), () => page.goForward()];
  const reload = () => page.reload();
  for (const [act, tickrate, position] of [
    [key, '80', 2],
    [redo, '120', 3],
    [back, '80', 2],
    [undo, '40', 1],
    [forward, '80', 2],
    [reload, '80', 2],
    [undo, '40', 1],
    [back, '64', 0],
    [redo, '40', 1],
    [forward, '80', 2],
    [redo, '120', 3],
    [() => type(page, '50'), '50', 4],
    [key, '120', 3],
  ]) {
    await act();
    await expectTickrate(page, tickrate);
    await expect.poll(() => page.evaluate(() => history.state.position)).toBe(position);
  }
  await expect(box(page)).toBeFocused();
});

test('a drag with a pause is one step, and undoing it does not scroll', async ({ page }) => {
  // Only in a small window does the page scroll.
  await page.setViewportSize({ width: 800, height: 720 });
  await page.clock.install();
  await openLab(page);
  const { x, y, width, height } = await page
    .getByRole('slider', { name: 'tickrate' })
    .boundingBox();
  await page.mouse.move(x + 0.6 * width, y + height / 2);
  await page.mouse.down();
  for (const share of [0.7, 0.9]) {
    await page.clock.fastForward(5000);
    await page.mouse.move(x + share * width, y + height / 2);
  }
  await page.mouse.up();
  await page.evaluate(() => scrollTo({ top: 200, behavior: 'instant' }));
  await page.keyboard.press('Control+z');
  await expectTickrate(page, '64');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await page.evaluate(() => scrollY)).toBe(200);
});

test('Save waits for the run that the controls show, or says that it was cancelled', async ({
  page,
}) => {
  await openLab(page);
  const release = await hold(page, '**/run-worker*');
  async function saveFrames() {
    await pick(page, 'long.json', '{ "duration": 90 }');
    await button(page, 'Save').click();
    await page.getByRole('button', { name: /^Frames / }).click();
    await expect(notice(page)).toContainText('when the run is complete');
  }
  await saveFrames();
  await page.locator('.lab-progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(notice(page)).toContainText('Nothing was saved');
  await saveFrames();
  const downloading = page.waitForEvent('download');
  release();
  const rows = readFileSync(await (await downloading).path(), 'utf8').split('\n');
  expect(rows.length).toBeGreaterThan(26_000);
});

test('a long capture, its config and typed text outlive a reload and a change of edition', async ({
  page,
}) => {
  await openLab(page);
  await pick(page, 'autoexec.cfg', 'cl_updaterate 32');
  await page.getByRole('tabpanel').getByRole('textbox').fill('cl_updaterate 32\n// to do');
  const times = Array.from({ length: 400_000 }, (_, index) => (4 + Math.sin(index) / 9).toFixed(4));
  await pick(page, 'evening.txt', times.join('\n'));
  const report = page.locator('.capture-facts').getByText('250 fps', { exact: true });
  await expect(report).toBeVisible();
  await page.reload();
  await expect(report).toBeVisible();
  await page.locator('#switch-edition').click();
  await expect(page.getByRole('heading', { name: 'evening.txt' })).toBeVisible();
  await expect(report).toBeVisible();
  await showPanel(page, '配置');
  await expect(page.getByRole('row', { name: /cl_updaterate 32/ })).toBeVisible();
  await expect(page.getByRole('tabpanel').getByRole('textbox')).toHaveValue(/to do/);
});

test('an old JSON draft replaces later edits only when told to', async ({ page }) => {
  await openLab(page, link({}, 'panel=script'));
  const json = page.getByLabel('The scenario as JSON');
  await json.fill('{ "tickrate": 50 }');
  await type(page, '90');
  await page.reload();
  await expect(button(page, 'Apply')).toBeDisabled();
  await json.press('Control+Enter');
  await expectTickrate(page, '90');
  await button(page, 'Replace them with this text').click();
  await expectTickrate(page, '50');
});

test('an edit made while a link is being read stays, and Undo goes to the link', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => (window.release = resolve));
    Blob.prototype.arrayBuffer = function () {
      return released.then(() => new Response(this).arrayBuffer());
    };
  });
  await openLab(page, link({ tickrate: 30 }));
  await type(page, '90');
  await page.evaluate(() => window.release());
  await expect(summary(page)).toContainText('85.');
  await expectTickrate(page, '90');
  await button(page, 'Undo').click();
  await expectTickrate(page, '30');
});

test('a file that is dropped before the page has woken is opened', async ({ page }) => {
  const release = await hold(page, '**/*.js');
  await page.goto(link({ tickrate: 30 }), { waitUntil: 'commit' });
  await page.locator('.lab').waitFor();
  const leavesPage = await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{ "tickrate": 50 }'], 'early.json'));
    const init = { dataTransfer, bubbles: true, cancelable: true };
    return ['dragover', 'drop'].map((name) =>
      document.body.dispatchEvent(new DragEvent(name, init)),
    );
  });
  expect(leavesPage).toEqual([false, false]);
  release();
  await expectTickrate(page, '50');
});

for (const { file, act, outcome } of [
  {
    file: 'run-worker',
    act: (page) => pick(page, 'a.json', '{ "duration": 90, "tickrate": 50 }'),
    outcome: 'The whole run, 90 s',
  },
  { file: 'panel', act: (page) => showPanel(page, 'Script'), outcome: 'The scenario as JSON' },
  { file: 'sweep-worker', act: (page) => showPanel(page, 'Sweep'), outcome: / of 72 runs/ },
]) {
  test(`a missing ${file} file is named as the cause, and Reload goes on from there`, async ({
    page,
  }) => {
    await openLab(page);
    await type(page, '50');
    await page.route(`**/${file}-*.js`, (route) => route.fulfill({ status: 404 }));
    await act(page);
    await expect(page.getByRole('alert')).toContainText('the site has been updated');
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await expect(page.getByText(outcome)).toBeVisible();
    await expectTickrate(page, '50');
  });
}

test('Reload opens a link whose worker was missing at the place that it names', async ({
  page,
}) => {
  await page.route('**/run-worker-*.js', (route) => route.abort());
  await openLab(page, link({ duration: 90 }, 'from=80&to=81&playhead=80.5'));
  await button(page, 'Reload').waitFor();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expect(summary(page)).toContainText('The whole run, 90 s');
  await expect(page.getByRole('slider', { name: 'playhead' })).toHaveValue('80.5');
  await expect(page.locator('.timeline-surface')).toHaveAttribute('data-from', '80');
});

test('the lab works with storage blocked and a history that refuses changes', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['sessionStorage', 'localStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
    Object.assign(history, { pushState: refuse, replaceState: refuse });
  });
  await openLab(page, 'lab/#v=1&s=too-long-scenario-abc');
  await expect(notice(page)).toContainText('too long for a link');
  await type(page, '50');
  await pick(page, 'frames.txt', Array(21_000).fill(4).join('\n'));
  await expect(page.locator('.capture-facts').getByText('250 fps', { exact: true })).toHaveCount(3);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectTickrate(page, '64');
});

for (const edition of ['', 'zh/']) {
  test(`no link to a panel of ${edition}lab/ gives an error`, async ({ page }) => {
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const ids = PANEL_NAMES.map((name) => name.toLowerCase().split(' ').at(-1));
    const scenario = { duration: 2, script: [{ time: 0.3, command: 'changelevel depot' }] };
    for (const panel of ids) {
      await page.goto('about:blank');
      await page.goto(edition + link(scenario, `playhead=0.5&panel=${panel}`));
      await expect(page.getByRole('slider', { name: /playhead/ }).first()).toHaveValue('0.5');
      await expect(page.locator('.lab-panels')).toHaveAttribute('data-panel-id', panel);
      await expect(page.getByRole('tabpanel').locator('.lab-about')).toHaveCount(0);
    }
  });
}

test('a link and a reload keep the folded tracks and the speed', async ({ page, context }) => {
  await openLab(page);
  await button(page, 'Main thread').click();
  await page.getByLabel('Speed').selectOption('real time');
  await expect(page).toHaveURL(/speed=1&.*fold=main/);
  const other = await context.newPage();
  await other.goto(page.url());
  await page.reload();
  for (const each of [page, other]) {
    await expect(button(each, 'Main thread')).toHaveAttribute('aria-expanded', 'false');
    await expect(button(each, 'Remainder')).toHaveAttribute('aria-expanded', 'true');
    await expect(each.getByLabel('Speed')).toHaveValue('1');
  }
});
