import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { SITE_URL, startSession } from './session.ts';

export const Key = {
  backspace: '\uE003',
  enter: '\uE007',
  shift: '\uE008',
  control: '\uE009',
  home: '\uE011',
};

/** An XPath for the element with this text or label. Any other selector is CSS. */
export const named = (tag, name) =>
  `//${tag}[normalize-space()="${name}" or @aria-label="${name}"]`;

function createTab({ send, downloadFolder }) {
  /** Waits until there is such an element. */
  const find = (selector) =>
    send('POST', '/element', {
      using: selector.startsWith('//') ? 'xpath' : 'css selector',
      value: selector,
    });
  const pathOf = async (selector) => `/element/${Object.values(await find(selector)).join()}`;
  const run = (script, ...args) =>
    send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  const on = async (selector, script, ...args) => run(script, await find(selector), ...args);
  const act = (type, actions) =>
    send('POST', '/actions', { actions: [{ id: type, type, actions }] });
  const centre = (selector) =>
    on(selector, (element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const text = (selector) => on(selector, (element) => element.textContent);

  return {
    find,
    run,
    on,
    act,
    centre,
    async open(address) {
      await send('POST', '/url', { url: 'about:blank' });
      await send('POST', '/url', { url: SITE_URL + address });
      await find('#switch-theme[aria-pressed]');
    },
    back: () => send('POST', '/back', {}),
    async click(selector) {
      await centre(selector);
      await send('POST', `${await pathOf(selector)}/click`, {});
    },
    /** For a file input, `keys` is a file's path. */
    type: async (selector, keys) => send('POST', `${await pathOf(selector)}/value`, { text: keys }),
    value: (selector) => on(selector, (element) => element.value),
    expectText: (selector, expected) => expect.poll(() => text(selector)).toMatch(expected),
    /** The saved file with this ending. Firefox shows an empty one until it has written it all. */
    async saved(ending) {
      const read = () => {
        const name = readdirSync(downloadFolder).find((file) => file.endsWith(ending));
        const path = name && join(downloadFolder, name);
        return path && { path, content: readFileSync(path) };
      };
      await expect.poll(() => read()?.content.length ?? 0).toBeGreaterThan(0);
      return read();
    },
  };
}

export const test = base.extend({
  session: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'tickscope-firefox-'));
      const session = await startSession(folder);
      console.log(`Firefox ${session.version}`);
      await provide(session);
      await session.send('DELETE', '');
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  tab: ({ session }, provide) => provide(createTab(session)),
});
