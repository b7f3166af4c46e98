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

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the teachers’ page prints the answers that are open', async ({ page }) => {
    await page.goto('reference/teachers/');
    const answers = page.locator('.indexed-task .disclosure-body');
    const shown = () =>
      answers.evaluateAll((all) => all.filter((answer) => answer.checkVisibility()).length);
    async function printed() {
      await page.emulateMedia({ media: 'print' });
      const count = await shown();
      await page.emulateMedia({ media: 'screen' });
      return count;
    }
    expect([await shown(), await printed()]).toEqual([0, 0]);
    await page.locator('.indexed-task summary').first().click();
    expect([await shown(), await printed()]).toEqual([1, 1]);
    await page.getByText('Show every answer').click();
    const count = await answers.count();
    expect([await shown(), await printed()]).toEqual([count, count]);
  });
});

test('the teachers’ index outlasts hydration, and a goal’s answer opens its figure', async ({
  page,
}) => {
  await page.goto('reference/teachers/');
  await page.locator('#page > .hydration:enabled').waitFor();
  const goal = page.locator('.indexed-task', { hasText: '0 1 0 1 0 1' });
  await goal.getByText('Answer').click();
  await expect(goal).toContainText('fps_max: 128');
  await goal.getByRole('link', { name: 'See it in the figure' }).click();
  await expect(page).toHaveURL(/slicing-time\/\?embed=beat&fps=128$/);
});
