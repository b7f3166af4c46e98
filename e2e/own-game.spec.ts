// The example game, built against the packed package and served from another origin than the lab.
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import sirv from 'sirv';
import { installPacked } from '../scripts/package/install-packed.js';

test.describe.configure({ mode: 'default' });

let folder, server, gameUrl;

test.beforeAll(async ({ baseURL }) => {
  folder = mkdtempSync(join(tmpdir(), 'tickscope-swarm-'));
  const filter = (path) => basename(path) !== 'node_modules';
  cpSync('examples/swarm', folder, { recursive: true, filter });
  installPacked(folder);
  execFileSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], {
    cwd: folder,
    env: { ...process.env, VITE_LAB_URL: `${baseURL}lab/?live` },
  });
  server = createServer(sirv(join(folder, 'dist'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  gameUrl = `http://127.0.0.1:${server.address().port}/`;
});

test.afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true });
});

const status = (lab) => lab.getByRole('region', { name: 'Your game' }).getByRole('status');
const playhead = (lab) => lab.getByRole('slider', { name: /playhead/i });

test('a lab that is opened late has the stall, and outlasts a reload of either side', async ({
  page,
}) => {
  await page.goto(gameUrl);
  const opened = page.waitForEvent('popup');
  await page.locator('canvas').click({ position: { x: 50, y: 50 } });
  await page.getByRole('link', { name: 'in a new tab' }).click();
  const lab = await opened;
  await expect(status(lab)).toContainText('Live');
  await expect(lab.getByText('Ticks run at exactly 60 Hz, not 56.89.')).toBeVisible();

  await lab.reload();
  await expect(status(lab)).toContainText('Live');
  await lab.getByRole('button', { name: /^Slowest frame/ }).click();
  await expect(status(lab)).toContainText('Paused');
  await expect(lab.locator('.timeline-tip[data-kept=true]')).toBeInViewport();
  await lab.getByLabel('Find a span').fill('pathfind');
  await lab.keyboard.press('Shift+Enter');
  await expect(lab.locator('.own-functions li').first()).toContainText('pathfind');

  await lab.getByRole('button', { name: 'Resume' }).click();
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.title = 'Again')),
  );
  await page.reload();
  await expect(lab.getByRole('option', { name: 'Again', selected: true })).toBeAttached();
  await page.close();
  await expect(status(lab)).toContainText('No answer');
});

test('a lab in a frame follows the game until its timeline is touched, and is back after a reload', async ({
  page,
}) => {
  await page.goto(gameUrl);
  await page.getByRole('link', { name: 'below' }).click();
  const lab = page.frameLocator('iframe');
  await expect(status(lab)).toContainText('Live');
  const first = Number(await playhead(lab).inputValue());
  await expect.poll(async () => Number(await playhead(lab).inputValue())).toBeGreaterThan(first);
  await lab.getByRole('application').click({ position: { x: 200, y: 120 } });
  await expect(status(lab)).toContainText('Paused');
  await page.reload();
  await expect(status(lab)).toContainText('Live');
});
