import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

async function search(page, address) {
  await page.goto(address);
  await page.locator('#switch-theme[aria-pressed]').waitFor();
  await page.keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
}

test('/ searches, and a result leads to its chapter', async ({ page, baseURL }) => {
  await search(page, 'book/');
  await page.keyboard.type('staircase');
  await page.getByRole('dialog').getByRole('link', { name: 'Slicing time' }).click();
  await expect(page).toHaveURL(`${baseURL}book/slicing-time/#tick-rates`);
});

test('a search typed through an input method finds the Chinese chapter', async ({ page }) => {
  await search(page, 'zh/');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', {
    text: 'yuliang',
    selectionStart: 7,
    selectionEnd: 7,
  });
  await browser.send('Input.insertText', { text: '余量' });
  await expect(page.getByRole('dialog').getByRole('link', { name: /^切分时间/ })).toHaveAttribute(
    'href',
    /zh\/book\/slicing-time\//,
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the edition switch keeps the page, the query and the heading being read', async ({
  page,
  baseURL,
}) => {
  await page.goto('book/slicing-time/?a=1#beating');
  await page.locator('#switch-theme[aria-pressed]').waitFor();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(`${baseURL}zh/book/slicing-time/?a=1#beating`);
  await expect(page.locator('#beating')).toBeInViewport();
});

test('the theme switch overrides the system, and is remembered', async ({ page }) => {
  await page.goto('book/');
  await page.getByRole('button', { name: 'Dark theme', pressed: false }).click();
  await page.goto('zh/book/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a wrong address at any depth gets a page whose links lead back into the site', async ({
  page,
  baseURL,
}) => {
  const response = await page.goto('book/no/such/page');
  expect(response.status()).toBe(404);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await expect(page.getByRole('link', { name: 'Slicing time' })).toHaveAttribute(
    'href',
    `${baseURL}book/slicing-time/`,
  );
});
