import { expect, test } from '@playwright/test';
import { CONSOLE_NAMES } from '../src/engine/console/help.ts';
import { SPANS } from '../src/engine/events/spans.ts';

const entryIds = (page) =>
  page.locator('.entries > div').evaluateAll((all) => all.map(({ id }) => id).sort());

for (const edition of ['', 'zh/']) {
  test(`/${edition}reference/ lists every console name and every span`, async ({ page }) => {
    await page.goto(`${edition}reference/console/`);
    expect(await entryIds(page)).toEqual(CONSOLE_NAMES.toSorted());
    await page.goto(`${edition}reference/spans/`);
    expect(await entryIds(page)).toEqual(SPANS.map(({ name }) => name).sort());
  });
}

test('an answer opens its own run in the lab', async ({ page }) => {
  await page.goto('reference/questions/');
  await expect(page.locator('#tickrate-100 + p')).toContainText('512 ÷ 5 is 102.4');
  await page
    .locator('#tickrate-100 + p + p')
    .getByRole('link', { name: /in the lab/ })
    .click();
  await expect(page.getByRole('textbox', { name: /tickrate/ })).toHaveValue('100');
});
