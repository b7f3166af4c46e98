// Links to the released site must keep working. Add to released/site.json, and never take away.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';
import { openPanelName } from './lab-panels.ts';

type Anchors = Record<'headings' | 'figures' | 'anchors', string[]>;
type Landmark = { role: string; name?: string; text?: string };

const SITE: {
  pages: Record<string, Anchors>;
  /** Each is known by a landmark that it shows. One without a tab is for embeds only. */
  panels: Record<string, { tab?: string; shows: Landmark }>;
} = JSON.parse(readFileSync('released/site.json', 'utf8'));

const SELECTORS = { headings: 'h1, h2, h3, h4, h5, h6', figures: 'figure', anchors: '*' };

test('every released address still leads to its headings, figures and anchors', async ({
  page,
  request,
}) => {
  /** The ids that are not there, and the places to which the pointers of moved ones lead. */
  async function look(address: string, wanted: Partial<Anchors>) {
    const response = await request.get(address);
    expect.soft(response.status(), address).toBe(200);
    return page.evaluate(
      ({ html, url, ids, selectors }) => {
        const built = new DOMParser().parseFromString(html, 'text/html');
        return Object.entries(ids).flatMap(([kind, ofKind]) =>
          ofKind.flatMap((id) => {
            const element = built.getElementById(id);
            const href = element?.querySelector(':scope.moved-pointer > a')?.getAttribute('href');
            if (href) return [{ kind, id, movedTo: new URL(href, url).href }];
            return element?.matches(selectors[kind]) ? [] : [{ kind, id, movedTo: '' }];
          }),
        );
      },
      { html: await response.text(), url: response.url(), ids: wanted, selectors: SELECTORS },
    );
  }

  for (const [address, released] of Object.entries(SITE.pages)) {
    for (const { kind, id, movedTo } of await look(`./${address}`, released)) {
      const [newAddress, newId] = movedTo.split('#');
      const lost = movedTo ? await look(newAddress, { [kind]: [newId] }) : [id];
      expect.soft(lost, `${kind}: /${address}#${id}`).toEqual([]);
    }
  }
});

const link = (path, panel) => releasedLink(path, `panel=${panel}`, { duration: 0.5 });
const landmark = (within, { role, name, text }: Landmark) =>
  within.getByRole(role, { name }).filter({ hasText: text }).first();

test('every released panel name opens the same view in an embed', async ({ page }) => {
  for (const [panel, { shows }] of Object.entries(SITE.panels)) {
    await page.goto(link('embed/', panel));
    await expect(landmark(page, shows), `panel=${panel}`).toBeVisible();
  }
});

test('every released panel name opens the same panel in the lab', async ({ page }) => {
  // Backwards, so that the first tab is opened by its name and not by default.
  for (const [panel, { tab, shows }] of Object.entries(SITE.panels).toReversed()) {
    if (!tab) continue;
    await page.goto(link('lab/', panel));
    await expect(openPanelName(page), `panel=${panel}`).toHaveText(tab);
    await expect(landmark(page.getByRole('tabpanel'), shows), `panel=${panel}`).toBeVisible();
  }
});
