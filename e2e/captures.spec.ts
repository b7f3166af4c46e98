import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { evenCosts, sampleCapture } from '../src/features/captures/report/sample-captures.ts';
import { releasedLink } from './released-link.ts';
import { showPanel } from './lab-panels.ts';

const CAPTURE = [
  'Application,ProcessID,SwapChainAddress,MsBetweenPresents',
  ...Array(500).fill('dwm.exe,1,0xA,10'),
  ...Array(400).fill('<b>game</b>.exe,2,0xB,8.4').with(300, '<b>game</b>.exe,2,0xB,350'),
].join('\n');

const average = (panel) => panel.locator('.capture-facts dd').first();

async function openPanel(page, name) {
  await page.goto('lab/');
  await showPanel(page, name);
  return page.getByRole('tabpanel');
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

test('a dropped capture is reported on, follows a config, and outlives a bad file', async ({
  page,
}) => {
  const panel = await openPanel(page, 'Config');
  await drop(page, { 'match.csv': CAPTURE });
  const hitch = panel.getByRole('listitem').filter({ hasText: '1 spike of 350 ms' });
  await hitch.getByRole('button', { name: 'Show in the timeline' }).click();
  const playhead = page.getByRole('slider', { name: /playhead/i });
  await expect(playhead).toBeInViewport();
  await expect.poll(async () => Number(await playhead.inputValue())).toBeCloseTo(2.87, 1);
  await expect(panel.getByLabel('Stream').locator(':checked')).toContainText('<b>game</b>.exe');
  const axe = new AxeBuilder({ page }).include('[role=tabpanel]').setLegacyMode();
  expect((await axe.analyze()).violations).toEqual([]);

  await drop(page, { 'launch options.txt': '-tickrate 100\nfps_max "10"' });
  await expect(panel.getByRole('row', { name: /fps_max 10 30/ })).toBeVisible();

  await drop(page, { 'fps.csv': 'FPS\n144\n143' });
  await expect(panel.getByRole('alert')).toContainText('samples');
  await expect(panel.getByText('Replayed at 102.4 tick')).toBeVisible();

  await panel.getByLabel('Stream').selectOption({ index: 0 });
  await expect(average(panel)).toHaveText('100 fps');
});

test('a capture and a config dropped together give advice that knows both', async ({ page }) => {
  const panel = await openPanel(page, 'Settings');
  await drop(page, {
    'match.csv': Array(300).fill('16.667').join('\n'),
    'autoexec.txt': 'fps_max 0\n-tickrate 128',
  });
  await expect(panel.getByText('Something other than fps_max holds you at 60 fps')).toBeVisible();
  await expect(panel.getByText('Replayed at 128 tick')).toBeVisible();
});

test('configs that are dropped or picked together follow exec', async ({ page }) => {
  const panel = await openPanel(page, 'Settings');
  await drop(page, { 'net.cfg': 'fps_max 90', 'main.cfg': 'fps_max 50\nexec net\nexec binds' });
  await expect(panel.getByRole('row', { name: /fps_max 90 90/ })).toBeVisible();
  await expect(panel.getByText('"binds.cfg" is missing')).toBeVisible();

  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await panel
    .getByLabel('Open a config')
    .setInputFiles([file('start.sh', './srcds_run -tickrate $R'), file('.env', 'R=128')]);
  await expect(panel.getByRole('row', { name: /tickrate 128 128/ })).toBeVisible();
});

test('pasted numbers are replayed, and a recording can be cancelled or kept', async ({ page }) => {
  await page.clock.install();
  const panel = await openPanel(page, 'Capture');
  await panel.getByRole('button', { name: 'Paste frame times' }).click();
  await panel.getByRole('textbox').fill('12,5\n37,5');
  await panel.getByRole('button', { name: 'Replay these frames' }).click();
  await expect(average(panel)).toHaveText('40 fps');

  const record = panel.getByRole('button', { name: 'Record this browser' });
  await record.click();
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await expect(panel.getByRole('heading', { name: 'Pasted frames' })).toBeVisible();

  await record.click();
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(panel.getByRole('heading', { name: 'This browser' })).toBeVisible();
});

test("a config's table shows what is in force, and offers to put the config back", async ({
  page,
}) => {
  const script = [{ time: 0.1, command: 'fps_max 50' }];
  await page.goto(releasedLink('lab/', 'playhead=0.5', { script, duration: 1 }));
  const box = page.getByLabel('Type a value for fps_max');
  await expect(box).toHaveValue('50');
  await drop(page, { 'autoexec.cfg': 'fps_max 90' });
  const row = page.getByRole('tabpanel').getByRole('row', { name: /^fps_max/ });
  const offer = page.getByRole('button', { name: 'Put it in force' });
  async function putBack() {
    await offer.click();
    await expect(row).toHaveAccessibleName('fps_max 90 90 As asked.');
    await expect(box).toHaveValue('90');
    await expect(offer).toBeHidden();
  }

  await expect(row).toHaveAccessibleName(/90 50 Not in force: a console command has set 50/);
  await putBack();
  await page.getByLabel('Preset').selectOption('steady');
  await expect(row).toContainText('Not in force: the scenario asks for');
  await putBack();
  await box.fill('200');
  await box.press('Enter');
  await expect(row).toHaveAccessibleName(/90 200 Not in force/);
  await putBack();
  await page.reload();
  await expect(row).toHaveAccessibleName('fps_max 90 90 As asked.');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(row).toHaveAccessibleName(/90 200 Not in force/);
});

test('the report follows Undo to an earlier capture, and a link gets one without advice', async ({
  page,
  context,
}) => {
  const panel = await openPanel(page, 'Capture');
  await drop(page, { 'a.txt': Array(400).fill('10').join('\n') });
  await expect(average(panel)).toHaveText('100 fps');
  await drop(page, { 'b.txt': Array(400).fill('8').join('\n') });
  await expect(average(panel)).toHaveText('125 fps');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(panel.getByRole('heading', { level: 3 })).toHaveText('a.txt');
  await page.reload();
  await expect(panel.getByRole('heading', { level: 3 })).toHaveText('a.txt');
  await expect(panel.locator('[data-kind=verdict]')).toContainText('Steady at 100 fps');
  const counts = await panel.locator('[data-kind=ticks] p').textContent();

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText('it is not known whether frames are missing')).toBeVisible();
  await expect(other.locator('[data-kind=ticks] p')).toHaveText(counts);
  await expect(other.locator('[data-kind=verdict], [data-kind=pace]')).toHaveCount(0);
});

test('two captures are compared, and the screen outlives a reload and travels in a link', async ({
  page,
  context,
}) => {
  const machine = { sync: 'vrr', seconds: 3 };
  const panel = await openPanel(page, 'Capture');
  await drop(page, {
    'capped.csv': sampleCapture(evenCosts(2, 3), { ...machine, capFps: 139 }),
    'free.csv': sampleCapture(evenCosts(2, 3), machine),
  });
  const delay = panel.getByRole('row', { name: /Present to screen.*worse/ });
  const rate = (within) => within.getByLabel(/refresh rate/i);
  await expect(rate(panel)).toHaveValue('144');
  await panel.getByText('G-Sync or FreeSync is on', { exact: true }).click();
  await expect(panel.locator('[data-kind=advice]')).toContainText('Try a cap of 139 fps');
  await rate(panel).fill('120');
  await rate(panel).press('Enter');
  await expect(panel.getByText('You gave 120 Hz')).toBeVisible();

  await page.reload();
  await expect(delay).toBeVisible();
  await expect(rate(panel)).toHaveValue('120');
  await expect(page.getByRole('button', { name: /^GPU, measured/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText(
    'Measured in the capture',
  );
  const axe = new AxeBuilder({ page }).include('[role=tabpanel]').setLegacyMode();
  expect((await axe.analyze()).violations).toEqual([]);

  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByText('send the capture file itself')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(rate(other)).toHaveValue('120');
  await expect(other.getByText('may differ from the full one')).toBeVisible();
  await rate(other).fill('');
  await rate(other).press('Enter');
  await expect(rate(other)).toHaveValue('144');
  await expect(other.getByRole('button', { name: /^GPU, measured/ })).toHaveCount(0);
});
