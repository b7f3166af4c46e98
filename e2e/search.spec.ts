import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { GLOSSARY } from '../content/reference/glossary/glossary.ts';
import { CONSOLE_NAMES } from '../src/engine/console/help.ts';
import { SPANS } from '../src/engine/events/spans.ts';

async function open(page, address) {
  await page.goto(address);
  await page.locator('#open-search:enabled').waitFor();
  await page.keyboard.press('/');
}

const results = (page) => page.getByRole('dialog').getByRole('link');

test('/ searches, and a result leads to its chapter', async ({ page, baseURL }) => {
  await open(page, 'book/');
  await page.keyboard.type('staircase');
  await expect(results(page).locator('mark').first()).toHaveText('staircase');
  await expect(results(page).first()).toHaveCSS('display', 'grid');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await results(page).filter({ hasText: 'Slicing time' }).click();
  await expect(page).toHaveURL(`${baseURL}book/slicing-time/#tick-rates`);
});

test('a search typed through an input method finds the word, and not its characters', async ({
  page,
}) => {
  await open(page, 'zh/');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', {
    text: 'yuliang',
    selectionStart: 7,
    selectionEnd: 7,
  });
  await browser.send('Input.insertText', { text: '余量' });
  await expect(results(page).filter({ hasText: /^切分时间/ })).toHaveAttribute(
    'href',
    /zh\/book\/slicing-time\/#remainder/,
  );
  expect(new Set(await results(page).locator('mark').allTextContents())).toEqual(new Set(['余量']));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

const ENTRIES = [
  ...Object.values(GLOSSARY)
    .flat()
    .flatMap(({ id, term }) => [term.en, term.zh].map((name) => [name, `glossary/#${id}`])),
  ...CONSOLE_NAMES.map((name) => [name, `console/#${name}`]),
  ...SPANS.map(({ name }) => [name, `spans/#${name}`]),
];

for (const edition of ['', 'zh/']) {
  test(`in /${edition}, every term, console name and span finds its own entry first`, async ({
    page,
  }) => {
    await open(page, `${edition}book/`);
    for (const [name, entry] of ENTRIES) {
      await page.getByRole('searchbox').fill(name);
      await expect(results(page).first(), name).toHaveAttribute(
        'href',
        `${edition ? '../../' : '../'}${edition}reference/${entry}`,
      );
    }
  });
}

const ENGINE_NAMES = {
  HostState_Frame: 'host-state',
  State_Run: 'host-state',
  State_NewGame: 'host-state',
  CFunctorJob: 'two-threads',
  SendClientMessages: 'server-tick',
  m_flFrameTime: 'limiter',
};

for (const edition of ['', 'zh/']) {
  test(`in /${edition}, the engine’s own names find their chapters first`, async ({ page }) => {
    await open(page, `${edition}book/`);
    for (const [name, slug] of Object.entries(ENGINE_NAMES)) {
      await page.getByRole('searchbox').fill(name);
      const first = results(page).first();
      await expect(first).toContainText(name);
      await expect(first, name).toHaveAttribute('href', new RegExp(`${edition}book/${slug}/#`));
    }
  });
}

test('keys typed before the search has loaded are kept, Enter too', async ({ page, baseURL }) => {
  await page.goto('book/');
  await page.locator('#open-search:enabled').waitFor();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js(on)?$/, (route) => released.then(() => route.continue()));
  await page.keyboard.type('/watchdog\n');
  await expect(page.getByRole('searchbox')).toHaveValue('watchdog');
  release();
  await expect(page).toHaveURL(`${baseURL}reference/glossary/#watchdog`);
});

test('Enter opens the result of what is typed, not of the query before', async ({
  page,
  baseURL,
}) => {
  await open(page, 'book/');
  await page.keyboard.type('hitch');
  await expect(results(page).first()).toContainText('hitch');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('fps_max\n');
  await expect(page).toHaveURL(`${baseURL}reference/console/#fps_max`);
});

for (const [failure, answer] of Object.entries({
  lost: (route) => route.abort(),
  refused: (route) => route.fulfill({ status: 503, body: '[]' }),
})) {
  test(`a ${failure} request for the index is reported, and the next key asks again`, async ({
    page,
  }) => {
    await page.route('**/search/en.json', answer, { times: 1 });
    await open(page, 'book/');
    await expect(page.getByRole('dialog')).toContainText('could not be loaded');
    await page.keyboard.type('clamp');
    await expect(results(page).first()).toContainText('Glossary › clamp');
  });
}

test('players’ words for the screen’s faults find theirs', async ({ page }) => {
  const ids = ['tearing', 'queue-lag', 'vsync-stutter', 'not-smooth'];
  for (const [edition, words] of Object.entries({
    '': ['tearing', 'input lag vsync', 'vsync stutter', 'high fps not smooth'],
    'zh/': ['画面撕裂', '垂直同步 输入延迟', '垂直同步 卡顿', '帧率很高 不流畅'],
  })) {
    await open(page, `${edition}book/`);
    for (const [index, id] of ids.entries()) {
      await page.getByRole('searchbox').fill(words[index]);
      await expect(results(page).first()).toHaveAttribute('href', new RegExp(`symptoms/#${id}$`));
    }
  }
});

test('players’ own words find their symptom', async ({ page }) => {
  for (const [edition, words] of Object.entries({
    '': ['stutter', 'rubber-banding', 'input lag', 'slow motion', 'shot behind a wall'],
    'zh/': ['掉帧', '拉回', '输入延迟', '慢动作', '躲到墙后还被打中'],
  })) {
    await open(page, `${edition}book/`);
    const ids = ['stutter', 'rubber-banding', 'input-lag', 'slow-motion', 'shot-behind-a-wall'];
    for (const [index, id] of ids.entries()) {
      await page.getByRole('searchbox').fill(words[index]);
      await expect(results(page).first()).toHaveAttribute('href', new RegExp(`symptoms/#${id}$`));
    }
  }
});
