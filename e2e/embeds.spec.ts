import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { BUILT_PAGES } from './built-pages.ts';

const PAGES_WITH_FIGURES = BUILT_PAGES.filter((address) => /^(zh\/)?(book\/.+)?$/.test(address));

async function wake(page, id) {
  const figure = page.locator(`figure#${id}`);
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.locator('.figure-stage[data-live]').waitFor();
  return figure;
}

async function openFigure(page, chapter, id) {
  await page.goto(`book/${chapter}/`);
  return wake(page, id);
}

async function codeOf(figure) {
  await figure.locator('.figure-actions button').click();
  return figure.locator('.figure-share input').inputValue();
}

/** Someone else's site, on another port, whose page is the code that was pasted. */
const host = createServer((request, response) => {
  const code = new URL(request.url, 'http://host').searchParams.get('code');
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><body style="margin:0">${code}`);
});
test.beforeAll(() => once(host.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => host.close());

async function paste(page, code) {
  await page.goto(`http://127.0.0.1:${host.address().port}/?${new URLSearchParams({ code })}`);
  // The page does not wait for a lazy frame, and until its styles have come all of it is "visible".
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await frame.waitForURL(/^http/);
  return page.frameLocator('iframe');
}

async function expectToFit(page, name) {
  for (const width of [375, 720]) {
    await page.setViewportSize({ width, height: 700 });
    const measure = () =>
      page
        .frameLocator('iframe')
        .locator('html')
        .evaluate((html) => ({
          width: html.scrollWidth,
          hidden: html.scrollHeight - innerHeight,
          spare: Math.floor(innerHeight - html.getBoundingClientRect().height),
        }));
    await expect.poll(measure, `${name} at ${width} px`).toEqual({ width, hidden: 0, spare: 0 });
  }
}

// Each paste loads a whole chapter. So one edition tries its first figure, and the other its last.
for (const address of PAGES_WITH_FIGURES) {
  test(`a figure of /${address} fits its frame`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`./${address}`);
    const figures = page.locator('figure[data-figure]');
    const id = await figures.nth(address.startsWith('zh/') ? -1 : 0).getAttribute('id');
    const frame = await paste(page, await codeOf(await wake(page, id)));
    await frame.locator(`#${id} .figure-stage[data-live]`).waitFor();
    await expectToFit(page, id);
  });
}

async function labCodes(page, edition = '') {
  await page.goto(`${edition}lab/`);
  await page.getByRole('button', { name: /^(Share|分享)$/ }).click();
  const row = page.locator('.lab-copy:has(select)');
  await row.waitFor();
  const views = await row.locator('option').evaluateAll((all) => all.map(({ value }) => value));
  const codes = new Map();
  for (const view of views) {
    await row.locator('select').selectOption(view);
    codes.set(view, await row.locator('input').inputValue());
  }
  return codes;
}

for (const edition of ['', 'zh/']) {
  test(`every view of /${edition}lab/ fits its frame`, async ({ page }) => {
    for (const [view, code] of await labCodes(page, edition)) {
      const frame = await paste(page, code);
      await frame.locator('.lab-embed-foot').waitFor();
      await page.frames()[1].waitForLoadState('networkidle');
      await expectToFit(page, view);
    }
  });
}

test('in a short frame of fixed height, the controls stay in view and the rest scrolls', async ({
  page,
  baseURL,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const address = `${baseURL}book/slicing-time/?embed=stepper&fps=50`;
  const frame = await paste(page, `<iframe src="${address}" width="100%" height="420"></iframe>`);
  const slider = frame.getByRole('slider', { name: 'fps_max' });
  await expect(slider).toHaveAttribute('aria-valuetext', /^50/);
  await expect(slider).toBeInViewport();
  await page.mouse.move(180, 100);
  await page.mouse.wheel(0, 3000);
  await expect(frame.getByRole('link', { name: 'Open in the lab' })).toBeInViewport();
});

const labPlayhead = async (figure) => {
  const link = figure.locator('.figure-actions [data-live] a');
  return Number(/playhead=([^&]+)/.exec(await link.getAttribute('href'))[1]);
};

for (const [chapter, id] of [
  ['slicing-time', 'stepper'],
  ['game-frame', 'explosion'],
  ['host-state', 'route'],
]) {
  test(`the embed and the lab link of #${id} keep its playhead, and Reset puts it back`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const figure = await openFigure(page, chapter, id);
    const playhead = figure.getByRole('slider', { name: 'Playhead' });
    const opening = await playhead.inputValue();
    await playhead.fill('3');
    const time = Number(await figure.locator('.figure-picture').getAttribute('data-playhead'));
    expect(await labPlayhead(figure)).toBeCloseTo(time, 8);
    const code = await codeOf(figure);
    await figure.getByRole('button', { name: 'Reset the figure' }).click();
    await expect(playhead).toHaveValue(opening);

    const embedded = (await paste(page, code)).locator(`figure#${id}`);
    await expect(embedded.getByRole('slider', { name: 'Playhead' })).toHaveValue('3');
    expect(await labPlayhead(embedded)).toBeCloseTo(time, 8);
  });
}

test('the playground’s moves go into its embed and on to the lab', async ({ page }) => {
  const figure = await openFigure(page, 'host-state', 'playground');
  await figure.getByRole('button', { name: 'load', exact: true }).click();
  await figure.getByRole('button', { name: 'Finish the frame' }).click();
  await figure.locator('.chart-commands .button-primary').click();
  const readout = await figure.locator('.chart-readout').textContent();
  expect(readout).toContain('HS_LOAD_GAME');
  const frame = await paste(page, await codeOf(figure));
  await expect(frame.locator('#playground [data-live] .chart-readout')).toHaveText(readout);
  await frame.locator('#playground .figure-actions [data-live] a').click();
  await expect(page.getByRole('tabpanel').locator('.chart-readout')).toHaveText(readout);
});

test('a toy has no link to the lab', async ({ page }) => {
  await page.goto('book/why-ticks/');
  const links = page.locator('figure:has(.figure-actions a)');
  expect(await links.evaluateAll((all) => all.map(({ id }) => id))).toEqual(['spiral']);
});

test('a sandboxed embed shows its settings, or says what it needs', async ({ page }) => {
  const figure = await openFigure(page, 'slicing-time', 'beat');
  await figure.getByRole('slider').fill('48');
  const figureCode = await codeOf(figure);
  const labCode = (await labCodes(page)).get('timeline');
  const sandboxed = (code, allowed) =>
    paste(page, code.replace('<iframe', `<iframe sandbox="${allowed}"`));

  for (const code of [figureCode, labCode]) {
    for (const allowed of ['', 'allow-scripts']) {
      const frame = await sandboxed(code, allowed);
      const notice = frame.locator('.script-notice:visible');
      await expect(notice).toBeInViewport();
      expect(await notice.innerText()).toContain('allow-same-origin');
    }
    const frame = await sandboxed(code, 'allow-scripts allow-same-origin');
    await expect(frame.getByRole('slider', { name: 'fps_max' })).toBeEnabled();
    await expect(frame.locator('.script-notice:visible')).toHaveCount(0);
  }
  const frame = await sandboxed(figureCode, 'allow-scripts');
  await expect(frame.locator('.script-failure')).toBeVisible();
  await expect(frame.locator('#beat .figure-frame')).toBeHidden();
});

test('a saved statechart has a shape for each swatch and each lamp’s dot', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'host-state', 'route');
  await codeOf(figure);
  const picture = figure.locator('.figure-picture');
  const before = await picture.innerHTML();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    figure.getByRole('button', { name: 'SVG' }).click(),
  ]);
  const widths = [
    ...readFileSync(await file.path(), 'utf8').matchAll(/<rect [^>]*? width="([\d.]+)"/g),
  ];
  for (const selector of ['.chart-readout dt', '.chart-lamps li']) {
    const marks = picture.locator(selector);
    const width = await marks
      .first()
      .evaluate((mark) => parseFloat(getComputedStyle(mark, '::before').width));
    const saved = widths.filter(([, each]) => Math.abs(each - width) < 0.1);
    expect(saved.length, selector).toBeGreaterThanOrEqual(await marks.count());
  }
  expect(await picture.innerHTML()).toBe(before);
});
