import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as pagefind from 'pagefind';
import type { Manifest, ViteBuilder } from 'vite';
import type * as Renderer from '../../src/site/entry-server.tsx';
import type { Assets } from '../../src/site/layout/document.tsx';

export const CLIENT_ENTRY = 'src/site/entry-client.tsx';
export const SERVER_ENTRY = 'src/site/entry-server.tsx';
export const SITE_FOLDER = 'dist/site';
export const RENDERER_FOLDER = 'dist/renderer';

function assetsFor(manifest: Manifest, module: string): Assets {
  const needed = new Set([CLIENT_ENTRY, module.slice(1)]);
  for (const key of needed) manifest[key]?.imports?.forEach((each) => needed.add(each));
  const [script = '', ...preloads] = [...needed].flatMap((key) => manifest[key]?.file ?? []);
  const files = Object.values(manifest).map(({ file }) => file);
  return {
    script,
    preloads,
    styles: files.filter((file) => file.endsWith('.css')),
    // Fetched with the page, so that the text does not reflow when its font arrives.
    fonts: files.filter((file) => file.endsWith('.woff2')),
  };
}

async function writePages(): Promise<void> {
  const renderer = pathToFileURL(resolve(RENDERER_FOLDER, 'entry-server.js')).href;
  const { ROUTES, renderRoute, renderNotFound } = (await import(renderer)) as typeof Renderer;
  const manifestFile = join(SITE_FOLDER, '.vite/manifest.json');
  const manifest = JSON.parse(await readFile(manifestFile, 'utf8')) as Manifest;
  for (const route of ROUTES) {
    const html = await renderRoute(route, assetsFor(manifest, route.module)).catch((cause) => {
      throw new Error(`Could not render /${route.address}: ${String(cause)}`, { cause });
    });
    await mkdir(join(SITE_FOLDER, route.address), { recursive: true });
    await writeFile(join(SITE_FOLDER, route.address, 'index.html'), html);
  }
  await writeFile(join(SITE_FOLDER, '404.html'), await renderNotFound());
}

async function writeSearchIndex(): Promise<void> {
  const { index, errors } = await pagefind.createIndex({ excludeSelectors: ['svg'] });
  if (index) {
    errors.push(...(await index.addDirectory({ path: SITE_FOLDER })).errors);
    const { files, errors: fileErrors } = await index.getFiles();
    errors.push(...fileErrors);
    // The site has its own search box, so Pagefind's ready-made ones stay out.
    for (const { path, content } of files.filter((file) => !/-(ui|highlight)\./.test(file.path))) {
      const file = join(SITE_FOLDER, 'pagefind', path);
      await mkdir(join(file, '..'), { recursive: true });
      await writeFile(file, content);
    }
  }
  await pagefind.close();
  if (errors.length > 0) throw new Error(`Could not index the site: ${errors.join('; ')}`);
}

/** Builds the scripts, then a renderer; runs the renderer for every page; indexes the result. */
export async function buildSite(builder: ViteBuilder): Promise<void> {
  for (const environment of Object.values(builder.environments)) await builder.build(environment);
  await writePages();
  await writeSearchIndex();
  await rm(RENDERER_FOLDER, { recursive: true });
  await rm(join(SITE_FOLDER, '.vite'), { recursive: true });
}
