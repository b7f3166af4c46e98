import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { greatest } from 'd3';
import { gzippedScriptBytes, MAX_SCRIPT_BYTES } from '../scripts/site/script-weight.ts';
import type { Benchmark } from './runner/benchmark.ts';
import { SITE_FOLDER } from './runner/browser.ts';

const chapterScript: Benchmark = async ({ browser }) => {
  const addresses = ['book/', 'zh/book/'].flatMap((book) =>
    readdirSync(join(SITE_FOLDER, book), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${book}${name}/`),
  );
  const chapters: { address: string; kilobytes: number }[] = [];
  for (const address of addresses) {
    const page = await browser.newPage();
    await page.goto(address);
    chapters.push({ address, kilobytes: (await gzippedScriptBytes(page)) / 1e3 });
    await page.close();
  }
  const heaviest = greatest(chapters, ({ kilobytes }) => kilobytes)?.address;
  return [
    {
      what: `Gzipped script before a chapter's first figure is live (most in \`${heaviest}\`)`,
      unit: 'kB',
      samples: chapters.map(({ kilobytes }) => kilobytes),
      statistic: 'max',
      must: MAX_SCRIPT_BYTES / 1e3,
      aim: 120,
    },
  ];
};

export default chapterScript;
