import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { showPanel } from './lab-panels.ts';

const CHAPTERS = {
  'fixed-step': 'why-ticks',
  accumulator: 'slicing-time',
  clamp: 'hitches',
  limiter: 'limiter',
  interpolation: 'between-ticks',
  replay: 'prediction',
};
const RIGHT = 'function bound(dt: number) { return Math.min(dt, 0.2); }';

async function open(page, id = 'clamp', root = '') {
  await page.goto(`${root}book/${CHAPTERS[id]}/#write-${id}`);
  const exercise = page.locator(`#write-${id}`);
  const editor = exercise.locator('.cm-content');
  await editor.waitFor();
  async function write(code) {
    await editor.click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
  }
  return { exercise, editor, write, verdict: exercise.locator('output') };
}

for (const id of Object.keys(CHAPTERS)) {
  test(`the exercise ${id} opens on its fault, and its solution passes`, async ({ page }) => {
    const { exercise, verdict } = await open(page, id);
    await expect(verdict).toContainText(/^Frame \d+ of/);
    await exercise.getByText('Solution', { exact: true }).click();
    await exercise.getByRole('button', { name: 'Put it in the editor' }).click();
    await expect(verdict).toContainText(/passes all \d trials/);
  });
}

test('a draft outlives a reload and a change of edition, and a reset can be undone', async ({
  page,
}) => {
  const { exercise, editor, write, verdict } = await open(page);
  await write(RIGHT);
  await expect(verdict).toContainText('passes all');
  expect(page.url()).not.toContain('bound');
  await page.reload();
  await expect(verdict).toContainText('passes all');

  await exercise.getByRole('button', { name: 'Start again' }).click();
  await expect(verdict).toContainText('frozen');
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText(RIGHT);
  await open(page, 'clamp', 'zh/');
  await expect(verdict).toContainText('通过了全部');
});

test('the page outlives an endless loop, and the next attempt starts clean', async ({ page }) => {
  const { write, verdict } = await open(page);
  await write('Math.min = () => 9; for (;;) {}');
  await expect(verdict).toContainText('stopped after 2 s');
  await write('function bound(dt) {\n  return dt +;\n}');
  await expect(verdict).toContainText('Syntax error on line 2');
  await write('function bound(dt) {\n\n  return dtt;\n}');
  await expect(verdict).toContainText('Line 3 threw ReferenceError');
  await write(RIGHT);
  await expect(verdict).toContainText('passes all');
});

test('the picture moves, stops on the faulty frame, and leaves Tab to the page', async ({
  page,
}) => {
  const { exercise, editor } = await open(page, 'accumulator');
  const playhead = exercise.getByRole('slider');
  await expect(playhead).not.toHaveValue(await playhead.inputValue());
  await editor.press('Tab');
  await expect(exercise.getByRole('button', { name: 'Show that frame' })).toBeFocused();
  await page.keyboard.press('Enter');
  // At 40 fps the starter is more than a tick behind on its second frame.
  await expect(playhead).toHaveAttribute('aria-valuetext', '0.050 s');
  await expect(exercise.getByRole('button', { name: 'Play' })).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`under reduced motion it starts paused, and axe finds no fault (${colorScheme})`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme });
    const { exercise } = await open(page);
    await expect(exercise.getByRole('button', { name: 'Play' })).toBeVisible();
    expect((await new AxeBuilder({ page }).include('#write-clamp').analyze()).violations).toEqual(
      [],
    );
  });
}

test("under the manual's policies only the worker evaluates code, and it reaches no network", async ({
  page,
}) => {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const [site, worker] = [...manual.matchAll(/```csp\n(.*)\n```/g)].map((match) => match[1]);
  const serve = sirv('dist/site', { dev: true });
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader(
      'Content-Security-Policy',
      request.url.includes('/exercise-worker-') ? worker : site,
    );
    serve(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const root = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const refusals = [];
  page.on(
    'console',
    (message) => message.text().includes('Content Security') && refusals.push(message.text()),
  );

  try {
    await page.goto(`${root}lab/`);
    await showPanel(page, 'World');
    await page.locator('.world-pane:visible').first().waitFor();
    const { write, verdict } = await open(page, 'clamp', root);
    await write(RIGHT);
    await expect(verdict).toContainText('passes all');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('dialog').locator('input').fill('remainder');
    await page.getByRole('dialog').locator('a').first().waitFor();
    await page.keyboard.press('Escape');
    expect(refusals).toEqual([]);

    await write(
      `const request = new XMLHttpRequest(); request.open('GET', '${root}leak', false); request.send();`,
    );
    await expect(verdict).toContainText('NetworkError');
    expect(asked).not.toContain('/leak');
    // In a task of its own, since the test's own calls are exempt from the policy.
    const tryEval = "try { eval('1') } catch (error) { document.title = error.name }";
    await page.addScriptTag({ content: `setTimeout(() => { ${tryEval} })` });
    await expect(page).toHaveTitle('EvalError');
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
