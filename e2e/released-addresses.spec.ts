// Links to the released site must keep working. Add to released/site.json, and never take away.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { releasedLink } from './released-link.ts';

type Anchors = Record<'headings' | 'figures' | 'anchors', string[]>;
type Landmark = { role: string; name?: string; text?: string };

const SITE: {
  pages: Record<string, Anchors>;
  /** Each is known by a landmark that it shows. One without a tab is for embeds only. */
  panels: Record<string, { tab?: string; shows: Landmark }>;
} = JSON.parse(readFileSync('released/site.json', 'utf8'));

const SELECTORS = { headings: 'h1, h2, h3, h4, h5, h6', figures: 'figure', anchors: '*' };

test('every released address still has its headings, figures and anchors', async ({
  page,
  request,
}) => {
  for (const [address, released] of Object.entries(SITE.pages)) {
    const response = await request.get(`./${address}`);
    expect.soft(response.status(), `/${address}`).toBe(200);
    const lost = await page.evaluate(
      ({ html, wanted, selectors }) => {
        const built = new DOMParser().parseFromString(html, 'text/html');
        return Object.entries(selectors).flatMap(([kind, selector]) =>
          wanted[kind]
            .filter((id) => !built.getElementById(id)?.matches(selector))
            .map((id) => `${kind}: ${id}`),
        );
      },
      { html: await response.text(), wanted: released, selectors: SELECTORS },
    );
    expect.soft(lost, `lost from /${address}`).toEqual([]);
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

test('every released panel name opens the same tab in the lab', async ({ page }) => {
  // Backwards, so that the first tab is opened by its name and not by default.
  for (const [panel, { tab, shows }] of Object.entries(SITE.panels).toReversed()) {
    if (!tab) continue;
    await page.goto(link('lab/', panel));
    await expect(page.getByRole('tab', { selected: true }), `panel=${panel}`).toHaveText(tab);
    await expect(landmark(page.getByRole('tabpanel'), shows), `panel=${panel}`).toBeVisible();
  }
});
