import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser, type Page } from 'playwright';
import { CHROMIUM_LAUNCH } from '../../scripts/chromium.ts';
import { createSiteServer } from '../../src/cli/serve/site-server.ts';

export const SITE_FOLDER = 'dist/site';
const PAGE_FOLDER = 'node_modules/.cache/bench-page';
const VIEWPORT = { width: 1440, height: 900 };

/** Chromium and the servers that it reads from, each started on first use. */
export class BenchBrowser {
  private browser: Browser | undefined;
  private readonly servers = new Map<string, Server>();

  get version(): string | undefined {
    return this.browser?.version();
  }

  /** The address of a folder, by default the built site, on 127.0.0.1. It ends in a slash. */
  async serve(folder = SITE_FOLDER): Promise<string> {
    let server = this.servers.get(folder);
    if (!server) {
      server = createSiteServer(folder).listen(0, '127.0.0.1');
      this.servers.set(folder, server);
      await once(server, 'listening');
    }
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  }

  /** A blank page with an empty cache. Relative addresses are those of the built site. */
  async newPage(folder = SITE_FOLDER): Promise<Page> {
    this.browser ??= await chromium.launch(CHROMIUM_LAUNCH);
    const page = await this.browser.newPage({
      baseURL: await this.serve(folder),
      viewport: VIEWPORT,
    });
    page.setDefaultTimeout(120_000);
    return page;
  }

  /** Builds a module as the site is built, and returns what its default export returns in a page. */
  async runModule<Result>(path: string, argument?: unknown): Promise<Result> {
    await buildPage(path);
    const page = await this.newPage(PAGE_FOLDER);
    await page.goto('./');
    const result = await page.evaluate<Result>(
      `import('/module.js').then((module) => module.default(${JSON.stringify(argument)}))`,
    );
    await page.close();
    return result;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    for (const server of this.servers.values()) server.close();
  }
}

async function buildPage(path: string): Promise<void> {
  // Loaded here, so that a benchmark without a page has none of this on its heap.
  const { build } = await import('vite');
  const { CSS_TARGET, sourcePlugins } = await import('../../scripts/site/source-plugins.ts');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: sourcePlugins(),
    worker: { format: 'es' },
    build: {
      outDir: PAGE_FOLDER,
      assetsDir: '',
      cssTarget: CSS_TARGET,
      cssCodeSplit: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: path,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'module.js' },
      },
    },
  });
  const styles = readdirSync(PAGE_FOLDER)
    .filter((name) => name.endsWith('.css'))
    .map((name) => `<link rel="stylesheet" href="${name}">`);
  writeFileSync(
    `${PAGE_FOLDER}/index.html`,
    `<!doctype html><meta charset="utf-8">${styles.join('')}<body>`,
  );
}
