import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { showPanel } from './lab-panels.ts';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('.game-panel').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
}

test('a shot hits with lag compensation and misses without, and its latency is broken down', async ({
  page,
}) => {
  await page.goto(labLink({}, { panel: 'world' }));
  await page.getByRole('button', { name: 'Lag compensation' }).click();
  const server = page.getByRole('img', { name: /The server’s truth/ });
  await expect(server).toContainText(/rewound \d+ ms/);
  await expect(server.getByText('hit', { exact: true })).toBeVisible();
  await page.getByRole('switch', { name: /sv_unlag/ }).uncheck();
  await expect(server).toContainText('miss');
  await expectAccessible(page);

  await showPanel(page, 'Latency');
  const path = page.getByRole('img', { name: /The server’s answer/ });
  await expect(path).toHaveAccessibleName(/Packet 75\.0 ms/);
  await page.getByRole('switch', { name: 'Model a display' }).check();
  await expect(path).toHaveAccessibleName(/Display \(model\)/);
  await expectAccessible(page);
  await showPanel(page, 'Screen');
  await expect(page.getByRole('img', { name: /reach the screen/ })).toBeVisible();
});

test('the world shows at both ends of a ten-minute run', async ({ page }) => {
  const scenario = {
    duration: 600,
    cvars: { fps_max: 60 },
    inputs: [{ time: 590, move: 'up' as const }],
  };
  await page.goto(labLink(scenario, { panel: 'world', from: 598, to: 600, playhead: 599 }));
  const server = page.getByRole('img', { name: /The server’s truth/ });
  await expect(server).toHaveAccessibleName(/You are at 120, 16\./);
  await page.getByRole('slider', { name: 'playhead' }).press('Home');
  await expect(server).toHaveAccessibleName(/You are at 120, 200\./);
});
