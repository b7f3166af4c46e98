import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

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

test('the edition switch leads to the heading being read, and Back returns to the same place', async ({
  page,
  baseURL,
}) => {
  await page.goto('book/slicing-time/#beating');
  await page.locator('#switch-theme[aria-pressed]').waitFor();
  await page.locator('#remainder').evaluate((heading) => {
    scrollBy(0, heading.getBoundingClientRect().top + 90);
  });
  const place = await page.evaluate(() => scrollY);
  const link = page.getByRole('link', { name: '中文' });
  await expect(link).toBeInViewport();
  await link.focus();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${baseURL}zh/book/slicing-time/#remainder`);
  await page.locator('#switch-theme[aria-pressed]').waitFor();
  const header = await page.getByRole('banner').boundingBox();
  expect((await page.locator('#remainder').boundingBox()).y).toBeGreaterThan(header.height);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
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

test('the home page leads to live play', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Play live' })).toBeInViewport();
});
