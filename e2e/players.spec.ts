import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { PRESETS } from '../src/sim/presets/presets.ts';
import { labLink } from '../src/site/lab/sharing/link.ts';
import { showPanel } from './lab-panels.ts';

test('a client is added, edited and watched, through a reload, Back and a link', async ({
  page,
  context,
}) => {
  await page.goto(labLink({ duration: 2 }, { panel: 'settings', from: 0.9, to: 1.1 }));
  const add = page.getByRole('button', { name: 'Add a client' });
  const second = page.getByRole('group', { name: 'Player 2' });
  await add.click();
  await expect(page.getByRole('group', { name: 'Player 1' })).toBeVisible();
  await add.click();
  await second.getByText('Its costs and variables').click();
  await second.getByRole('switch', { name: 'cl_predict' }).uncheck();
  await expect(second.getByRole('switch', { name: 'sv_unlag' })).toHaveCount(0);
  await second.getByText('Its costs and variables').click();
  await expect(page.getByRole('switch', { name: 'cl_predict' })).toBeChecked();

  await page.getByRole('checkbox', { name: 'Player 2' }).check();
  await page.getByRole('checkbox', { name: 'Client', exact: true }).uncheck();
  await showPanel(page, 'World');
  await page.getByLabel('Whose screen').selectOption('Player 2');

  async function expectPlayer2(shown) {
    const screen = shown.getByRole('img', { name: /Player 2’s picture.*3 players/ });
    await expect(screen.getByText('player 2', { exact: true })).toBeVisible();
    await expect(shown.getByRole('button', { name: 'Player 2 · Frames' })).toBeVisible();
    await expect(shown.getByRole('button', { name: 'Client · Frames' })).toHaveCount(0);
  }
  await expectPlayer2(page);
  const { violations } = await new AxeBuilder({ page })
    .include('.shown-hosts')
    .include('.game-panel')
    .analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await expect(page).toHaveURL(/hosts=1-3&screen=2/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectPlayer2(other);
  await other.close();

  await page.getByLabel('Preset').selectOption('A duel');
  await expect(page.getByRole('checkbox', { name: 'Client', exact: true })).toBeChecked();
  await page.goBack();
  await expectPlayer2(page);
  await page.reload();
  await expectPlayer2(page);

  // One host has no room for other clients, so they leave with the server.
  await showPanel(page, 'Settings');
  await page.getByRole('switch', { name: /Two hosts/ }).uncheck();
  await expect(page.getByRole('group', { name: 'Hosts on the timeline' })).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^Frames/ })).toBeVisible();
});

test('in live play another client shoots the reader who steps out, and the recording agrees', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(labLink(PRESETS.duel.scenario, { panel: 'play' }));
  await page.getByRole('button', { name: 'Play live' }).click();
  await expect(page.getByRole('application', { name: 'The game' })).toBeFocused();
  await page.keyboard.down('s');
  await page.clock.runFor(800);
  await page.keyboard.up('s');
  await page.getByRole('button', { name: 'Stop and look back' }).click();
  await showPanel(page, 'World');
  await page.getByLabel('Whose screen').selectOption('Player 1');
  await expect(page.locator('.game-world')).toContainText(/health 100 · score [1-9]/);
});
