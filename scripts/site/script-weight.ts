import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright';

export const MAX_SCRIPT_BYTES = 170_000;

/** Scrolls just far enough to wake a chapter's first figure, and weighs the script fetched by then. */
export async function gzippedScriptBytes(page: Page): Promise<number> {
  const figure = page.locator('figure').first();
  await figure.evaluate((element) =>
    scrollBy(0, element.getBoundingClientRect().top - innerHeight - 300),
  );
  await figure.locator('.figure-stage[data-live]').waitFor();
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const files = new Set(urls.flatMap((url) => /assets\/[^/]+\.js$/.exec(url) ?? []));
  return [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join('dist/site', file))).length,
    0,
  );
}
