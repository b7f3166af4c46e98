import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';
import { showPanel } from './lab-panels.ts';

/** The page's clock is the test's own, so that nothing here depends on the machine's speed. */
async function openPlay(page, scenario?) {
  await page.clock.install();
  await page.goto(scenario ? releasedLink('lab/', 'playhead=0', scenario) : 'lab/');
  await showPanel(page, 'Play');
  await page.getByRole('button', { name: 'Play live' }).click();
  await expect(page.getByRole('application', { name: 'The game' })).toBeFocused();
}

const panel = (page) => page.locator('.play');
const playheadSeconds = async (page) =>
  Number(await page.getByRole('slider', { name: /playhead/i }).inputValue());

test('what is played becomes a scenario that can be scrubbed', async ({ page }) => {
  await openPlay(page);
  await page.keyboard.down('d');
  await page.clock.runFor(400);
  await page.keyboard.up('d');
  await expect(panel(page)).toContainText('Your display shows about');
  await panel(page).getByRole('combobox').fill('fps_max 60');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('slider', { name: /fps_max/ })).toHaveAttribute(
    'aria-valuetext',
    /60/,
  );
  await page.clock.runFor(200);
  await page.getByRole('button', { name: 'Stop and look back' }).click();

  await showPanel(page, 'Script');
  const scenario = JSON.parse(await page.locator('textarea:visible').inputValue());
  expect(scenario.inputs.map(({ move }) => move)).toEqual(['right', 'none']);
  expect(scenario.script.map(({ command }) => command)).toEqual(['fps_max 60']);
});

test('a tab that was hidden for a minute comes back with one long frame', async ({ page }) => {
  await openPlay(page);
  await page.clock.runFor(100);
  await page.clock.fastForward(60_000);
  await page.clock.runFor(100);
  await page.getByRole('button', { name: 'Stop and look back' }).click();
  await showPanel(page, 'Script');
  const { events } = JSON.parse(await page.locator('textarea:visible').inputValue());
  expect(events.filter(({ ms }) => ms > 59_000)).toMatchObject([{ type: 'hitch', stage: 'sleep' }]);
});

test('a step pauses the play, and moves on by a tick', async ({ page }) => {
  await openPlay(page);
  await panel(page).getByRole('button', { name: 'One tick' }).click();
  const before = await playheadSeconds(page);
  await page.clock.runFor(300);
  await panel(page).getByRole('button', { name: 'One tick' }).click();
  expect((await playheadSeconds(page)) - before).toBeCloseTo(1 / 64, 2);
});

test('a stuck frame meets the watchdog, which ends the play', async ({ page }) => {
  await openPlay(page);
  await page.getByRole('button', { name: 'Stuck frame' }).click();
  await page.clock.runFor(1000);
  await expect(panel(page).getByRole('log')).toContainText('The watchdog ended the server');
  await expect(page.getByRole('button', { name: 'Play live' })).toBeVisible();
});

const TWO_HOSTS = { role: 'client', remoteServer: {} };
const button = (page, name) => panel(page).getByRole('button', { name, exact: true });

async function stopAndReadScenario(page) {
  await button(page, 'Stop and look back').click();
  await showPanel(page, 'Script');
  return JSON.parse(await page.locator('textarea:visible').inputValue());
}

for (const [mishap, way, scenario] of [
  ['Workshop map', 'Play on with a client'],
  ['Stuck frame', 'Play live'],
  ['Empty the server', 'Play on with a client', TWO_HOSTS],
  ['Host error', 'Play on with a client', TWO_HOSTS],
] as const) {
  test(`after "${mishap}", "${way}" gives a client again`, async ({ page }) => {
    await openPlay(page, scenario);
    await button(page, mishap).click();
    await page.clock.runFor(1000);
    await expect(panel(page)).toContainText('No client is in a game');
    await button(page, way).click();
    await page.clock.runFor(300);
    await expect(panel(page)).not.toContainText('No client is in a game');
    expect((await stopAndReadScenario(page)).role).toBe(scenario?.role);
  });
}

test('the keys go to the game after a button or a slider', async ({ page }) => {
  await openPlay(page);
  await button(page, 'Hitch').click();
  await page.keyboard.press('Space');
  await page.getByRole('slider', { name: /fps_max/ }).click();
  await page.keyboard.press('d');
  await panel(page).getByRole('combobox').pressSequentially('was ');
  await page.clock.runFor(1500);
  const { inputs, events } = await stopAndReadScenario(page);
  expect(inputs.map(({ fire, move }) => fire ?? move)).toEqual([true, 'right', 'none']);
  expect(events.filter(({ ms }) => ms === 400)).toHaveLength(1);
});

test('Space still presses a button that was reached by Tab', async ({ page }) => {
  await openPlay(page);
  await button(page, 'Stop and look back').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(button(page, 'Resume')).toBeVisible();
});

test('modelling a display does not restart the play', async ({ page }) => {
  await openPlay(page);
  await page.keyboard.press('d');
  await page.clock.runFor(300);
  await showPanel(page, 'Latency');
  await page.getByRole('switch', { name: 'Model a display' }).click();
  await showPanel(page, 'Play');
  expect(await stopAndReadScenario(page)).toMatchObject({ inputs: { length: 2 }, display: {} });
});

test('after a play, a slider shows the value at the playhead, and a new play starts with it', async ({
  page,
}) => {
  await openPlay(page);
  await page.clock.runFor(300);
  const box = page.getByRole('textbox', { name: /fps_max/ });
  await box.fill('50');
  await box.press('Enter');
  await page.clock.runFor(300);
  await button(page, 'Stop and look back').click();
  await expect(page.locator('.lab-sliders')).toContainText('at least 20 ms. Set by the script');
  await button(page, 'Play live').click();
  await page.clock.runFor(100);
  expect((await stopAndReadScenario(page)).cvars).toEqual({ fps_max: 50 });
});

test('a replay that is loading is not called a missing server', async ({ page }) => {
  await page.route(/world-worker/, () => {});
  await page.goto('lab/');
  await showPanel(page, 'Play');
  await expect(panel(page)).toContainText('Loading the replay');
  await expect(panel(page)).not.toContainText('No server is running');
});

for (const [length, presses] of [
  ['short', 3],
  ['too long for a link', 6000],
] as const) {
  test(`a reload keeps a play that is ${length}`, async ({ page }) => {
    await openPlay(page, { cvars: { fps_max: 30 } });
    // Aims that are all different, so that they do not pack small.
    await page
      .locator('.play .world-frame')
      .last()
      .evaluate((map, count) => {
        const { x, y, width, height } = map.getBoundingClientRect();
        let seed = 1;
        const next = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
        for (let press = 0; press < count; press++) {
          for (const code of ['KeyE', 'KeyG']) {
            const at = { clientX: x + next() * width, clientY: y + next() * height };
            map.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, ...at }));
            for (const type of ['keydown', 'keyup'])
              map.dispatchEvent(new KeyboardEvent(type, { bubbles: true, code }));
          }
        }
      }, presses);
    await page.clock.runFor(500);
    await page.reload();
    await showPanel(page, 'Script');
    await expect
      .poll(
        async () => JSON.parse(await page.locator('textarea:visible').inputValue()).inputs?.length,
      )
      .toBe(2 * presses);
    expect(page.url().includes('s=too-long')).toBe(presses > 3);
  });
}
