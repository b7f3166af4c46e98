import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';
import { showPanel } from './lab-panels.ts';

const open = (page, place, scenario) => page.goto(releasedLink('lab/', place, scenario));

async function type(box, text) {
  await box.fill(text);
  await box.press('Enter');
}

test('a control shows the value at the playhead, and changes it where it was set', async ({
  page,
}) => {
  await open(page, 'playhead=2&panel=world', {
    script: [{ time: 1, command: 'fps_max 80; net_fakelag 35; cl_predict 0; sv_timeout 9' }],
  });
  const fpsMax = page.getByRole('textbox', { name: /fps_max$/ });
  await expect(fpsMax).toHaveValue('80');
  await expect(page.locator('.lab-sliders')).toContainText('12.5 ms. Set by the script at 1.000 s');
  await type(fpsMax, '40');
  await expect(page.getByLabel('Type a value for Lag each way')).toHaveValue('35');
  await page.getByRole('switch', { name: /cl_predict/ }).click();
  await showPanel(page, 'Settings');
  const timeout = page.getByRole('textbox', { name: 'sv_timeout' });
  await expect(timeout).toHaveValue('9');
  await type(timeout, '12');

  await page.getByRole('slider', { name: /playhead/i }).press('Home');
  await expect(fpsMax).toHaveValue('300');
  await expect(timeout).toHaveValue('65');
  await type(fpsMax, '200');
  await showPanel(page, 'Script');
  await expect
    .poll(async () => JSON.parse(await page.locator('textarea:visible').inputValue()))
    .toMatchObject({
      cvars: { fps_max: 200 },
      script: [{ command: 'fps_max 40; net_fakelag 35; cl_predict 1; sv_timeout 12' }],
    });
});

test('a bad value stays with its row, and goes with it', async ({ page }) => {
  const entry = { time: 1, command: 'echo same' };
  await open(page, 'playhead=0&panel=script', { script: [entry, entry, entry] });
  const timeOf = (number) => page.getByRole('textbox', { name: `Time of entry ${number}` });
  await type(timeOf(2), 'soon');
  await page.getByRole('button', { name: 'Remove entry 1' }).click();
  await expect(timeOf(1)).toHaveValue('soon');
  await expect(timeOf(2)).toHaveValue('1');
  await page.getByRole('button', { name: 'Remove entry 1' }).click();
  await expect(timeOf(1)).toHaveValue('1');
  await expect(page.locator('.cue-row').getByRole('alert')).toHaveCount(0);
  await type(timeOf(1), '99');
  await expect(page.locator('.cue-row')).toContainText('too late');
});

test('with two hosts, the statechart turns to the host that took the command', async ({ page }) => {
  await open(page, 'playhead=1', { role: 'client', remoteServer: {} });
  const chart = page.locator('.lab-statechart');
  await expect(chart.getByRole('radio', { name: 'Client' })).toBeChecked();
  await chart.getByRole('button', { name: 'map', exact: true }).click();
  await expect(page.getByText(/On the server: .*HS_CHANGE_LEVEL_MP/)).toBeVisible();
  await expect(chart.getByRole('radio', { name: 'Server' })).toBeChecked();
  await expect(chart.locator('.chart-readout')).toContainText('HS_CHANGE_LEVEL_MP');
  await expect(chart).toContainText('map acts as changelevel');
});
