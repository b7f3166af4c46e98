import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { greatest } from 'd3';
import type { Benchmark } from './runner/benchmark.ts';
import { SITE_FOLDER, type BenchBrowser } from './runner/browser.ts';

/** Every script that the page has asked for by the time its first figure is live, and those inline. */
async function scriptBytes(browser: BenchBrowser, address: string): Promise<number> {
  const page = await browser.newPage();
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(address);
  const figure = page.locator('[data-figure]').first();
  await figure.scrollIntoViewIfNeeded();
  await figure.locator('[data-live]').waitFor();
  const files = [...paths]
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(join(SITE_FOLDER, path)));
  const inline = await page.locator('script:not([src])').allTextContents();
  await page.close();
  return [...files, inline.join('')].reduce((sum, script) => sum + gzipSync(script).length, 0);
}

const chapterScript: Benchmark = async ({ browser }) => {
  const addresses = ['book/', 'zh/book/'].flatMap((book) =>
    readdirSync(join(SITE_FOLDER, book), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${book}${name}/`),
  );
  const chapters: { address: string; kilobytes: number }[] = [];
  for (const address of addresses)
    chapters.push({ address, kilobytes: (await scriptBytes(browser, address)) / 1e3 });
  const heaviest = greatest(chapters, ({ kilobytes }) => kilobytes)?.address;
  return [
    {
      what: `Gzipped script before a chapter's first figure is live (most in \`${heaviest}\`)`,
      unit: 'kB',
      samples: chapters.map(({ kilobytes }) => kilobytes),
      statistic: 'max',
      must: 170,
      aim: 120,
    },
  ];
};

export default chapterScript;
