import { expect, test } from '@playwright/test';
import { MYSTERIES } from '../content/reference/mysteries/mysteries.ts';

test('a mystery is investigated, solved and remembered, and search does not spoil it', async ({
  page,
  request,
}) => {
  await page.goto('reference/mysteries/#freeze');
  const mystery = page.locator('[data-mystery=freeze]');
  const timeline = mystery.getByRole('application');
  const answer = mystery.getByText(MYSTERIES[0].answer.en);
  await expect(timeline).toHaveAttribute('data-from', '0');
  await mystery.getByRole('button', { name: 'Drawing one picture' }).click();
  await expect(mystery.getByText('The longest render')).toBeVisible();
  await expect(answer).toBeHidden();

  await mystery.getByRole('button', { name: 'The sound held' }).click();
  await expect(answer).toBeVisible();
  await expect(timeline).toHaveAttribute('data-from', /^4\.6/);
  await timeline.press('0');
  await expect(timeline).toHaveAttribute('data-from', '0');

  await page.reload();
  await expect(mystery.getByText('Solved')).toBeVisible();
  await expect(answer).toBeHidden();

  const index = await (await request.get('search/en.json')).text();
  expect(index).toContain('Do I need a new graphics card?');
  for (const each of MYSTERIES) expect(index).not.toContain(each.answer.en);
});
