import { readdirSync } from 'node:fs';

/** The address of every built page, from the root of the site: '', 'lab/', 'zh/book/'. */
export const BUILT_PAGES = readdirSync('dist/site', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => file.replaceAll('\\', '/').replace('index.html', ''))
  .sort();

/** Brings each figure into view, and waits until it is live. */
export async function wakeFigures(page) {
  for (const figure of await page.locator('figure[data-figure]').all()) {
    await figure.evaluate((element) => element.scrollIntoView());
    await figure.locator('.figure-stage[data-live]').waitFor();
  }
}
