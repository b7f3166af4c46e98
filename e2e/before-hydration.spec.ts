// What a reader does before the script arrives must never be lost in silence.
import { expect, test } from '@playwright/test';
import { openPanelName, showPanel } from './lab-panels.ts';

const CHAPTER = 'book/slicing-time/';

/** Opens a page with some scripts held back. Gives the function that lets them through. */
async function openHeld(page, address, scripts = '**/*.js') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(scripts, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  return release;
}

/** Unlike `locator.click`, this does not wait for the control to be enabled. */
async function clickNow(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + 0.9 * width, y + height / 2);
}

for (const [address, figure, fpsAt48] of [
  ['', '#loop', '78'], // A logarithmic track
  [CHAPTER, '#beat', '48'],
]) {
  test(`the slider of ${figure} stays put until it can move its figure`, async ({ page }) => {
    const release = await openHeld(page, address);
    const slider = page.locator(`${figure} .figure-controls`).getByRole('slider');
    const initial = await slider.inputValue();
    await clickNow(page, slider);
    await page.keyboard.press('ArrowRight');
    await expect(slider).toBeDisabled();
    await expect(slider).toHaveValue(initial);
    release();
    await slider.fill('48');
    await expect(slider).toHaveAttribute('aria-valuetext', fpsAt48);
  });
}

test('the lab takes no typing before it hydrates, and the first click after', async ({ page }) => {
  const release = await openHeld(page, 'lab/');
  const tickrate = page.getByRole('textbox', { name: 'Type a value for tickrate' });
  await clickNow(page, tickrate);
  await page.keyboard.type('0');
  await expect(tickrate).toHaveValue('64');
  await expect(page.getByRole('application', { name: 'Timeline' })).toHaveCSS('opacity', '0.5');
  release();
  await showPanel(page, 'Config');
  await expect(openPanelName(page)).toHaveText('Config');
});

test('the buttons of the header work from the moment they are enabled', async ({ page }) => {
  const release = await openHeld(page, 'book/');
  const theme = page.getByRole('button', { name: 'Dark theme' });
  await expect(theme).toBeDisabled();
  release();
  await theme.click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
});

test('the playback controls of a figure are disabled until it wakes', async ({ page }) => {
  await page.goto(CHAPTER);
  await expect(page.locator('#beat').getByRole('slider')).toBeEnabled();
  const next = page.locator('#stepper').getByRole('button', { name: 'Next step' });
  await expect(next).toBeDisabled();
  await next.scrollIntoViewIfNeeded();
  await next.click();
  await expect(page.locator('#stepper').getByRole('slider', { name: 'Playhead' })).toHaveValue('1');
});

test('a figure that waits for its code fades, and then shows what was set', async ({ page }) => {
  const release = await openHeld(page, 'book/whose-time/', '**/world-view-*.js');
  const figure = page.locator('#cover');
  const slider = figure.locator('.figure-controls').getByRole('slider').first();
  await clickNow(page, figure.locator('figcaption'));
  await expect(slider).toBeEnabled();
  await slider.press('End');
  await expect(figure.locator('.figure-stage')).toHaveCSS('opacity', '0.5');
  release();
  await expect(figure.locator('.figure-stage[data-live]')).toHaveCSS('opacity', '1');
  await expect(slider).toHaveValue(await slider.getAttribute('max'));
});

test('after Back, the controls show the values that their figure has', async ({ page }) => {
  await page.goto('');
  const slider = page.locator('.figure-controls').getByRole('slider');
  const initial = await slider.inputValue();
  await slider.click({ position: { x: 20, y: 8 } });
  await expect(slider).not.toHaveValue(initial);
  await page.getByRole('radio', { name: '128' }).check();
  await page.getByRole('link', { name: 'Reference', exact: true }).click();
  await page.waitForURL('**/reference/');
  // Hydration would put the values right, so this looks at the page before it.
  await page.route('**/*.js', (route) => route.abort());
  await page.goBack();
  await expect(slider).toBeDisabled();
  await expect(slider).toHaveAttribute('aria-valuetext', '100');
  await expect(slider).toHaveValue(initial);
  await expect(page.getByRole('radio', { name: '64' })).toBeChecked();
});
