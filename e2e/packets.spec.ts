import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { labLink } from '../src/site/lab/sharing/link.ts';

const TWO_HOSTS = { role: 'client', remoteServer: {}, duration: 3 } as const;

test('a perfect link shows no choke in live play, until rate is lowered', async ({ page }) => {
  await page.goto(labLink({ ...TWO_HOSTS, tickrate: 128 }, { panel: 'play' }));
  await page.getByRole('button', { name: 'Play live' }).click();
  const field = (name) => page.locator(`.net-graph [data-part="${name}"] .net-graph-value`);
  await expect(field('in')).toHaveText(/^3\.\d kB\/s$/);
  await expect(field('choke')).toHaveText('0%');

  const rate = page.getByRole('textbox', { name: /Bandwidth/ });
  await rate.fill('2000');
  await rate.press('Enter');
  await expect(field('choke')).toHaveText('50%');
  await expect(field('loss')).toHaveText('0%');
});

test('a packet that is selected shows its baseline, and fields that add up to its size', async ({
  page,
}) => {
  const scenario = { ...TWO_HOSTS, bots: 3, cvars: { net_fakelag: 20 } };
  await page.goto(labLink(scenario, { from: 2, to: 2.1, playhead: 2.05 }));
  await expect(page.getByText('The whole run, 3 s')).toBeVisible();
  await page.getByRole('button', { name: 'Look inside a packet' }).press('Enter');
  const packet = page.getByRole('region', { name: 'Selected packet' });
  const title = packet.locator('.packet-title');
  async function expectItAddsUp() {
    await expect(packet.locator('[aria-busy="false"] li').first()).toBeVisible();
    const parts = (await packet.locator('li b').allTextContents()).map(Number);
    await expect(title).toContainText(`${parts.reduce((sum, bytes) => sum + bytes)} bytes`);
  }
  await expect(packet).toContainText(/Snapshot of tick 19\d.*baseline.*tick 1\d\d/);
  await expect(packet.getByRole('listitem').first()).toContainText(/Players.*x\s\d+/);
  await expectItAddsUp();
  const { violations } = await new AxeBuilder({ page }).include('.packet').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  const first = await title.textContent();
  const wash = await page.locator('.timeline-wash').boundingBox();
  await packet.getByRole('button', { name: 'Next packet' }).click();
  await expect(title).not.toHaveText(first);
  await expectItAddsUp();
  await packet.getByText('Commands', { exact: true }).click();
  await expect(packet).toContainText('It acknowledges the snapshot of tick');
  await expectItAddsUp();

  await packet.getByRole('button', { name: 'Back to the frame' }).click();
  await expect(packet).toBeHidden();
  // A snapshot's arrow starts at the bottom left of its outline.
  await page.mouse.click(wash.x + 1, wash.y + wash.height - 6);
  await expect(title).toHaveText(first);
  await page.keyboard.press('Escape');
  await expect(packet).toBeHidden();
});

test('a selected packet outlives a reload, comes back with Back, and is in a shared link', async ({
  page,
  context,
}) => {
  await page.goto(labLink(TWO_HOSTS, { from: 2, to: 2.1, playhead: 2.05, panel: 'network' }));
  await expect(page.getByText('The whole run, 3 s')).toBeVisible();
  await page.getByRole('button', { name: 'Look inside a packet' }).click();
  const title = page.locator('.packet-title');
  const chosen = await title.textContent();
  await expect(page).toHaveURL(/packet=Snapshot_1_/);
  await page.reload();
  await expect(title).toHaveText(chosen);

  const rate = page.getByRole('textbox', { name: /Bandwidth/ });
  await rate.fill('2000');
  await rate.press('Enter');
  await expect(title).toBeHidden();
  await expect(page).not.toHaveURL(/packet=/);
  await page.goBack();
  await expect(title).toHaveText(chosen);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator('.packet-title')).toHaveText(chosen);
  await expect(other.locator('.timeline-wash')).toBeVisible();
});
