import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, ViteBuilder } from 'vite';
import type * as Renderer from '../../src/site/entry-server.tsx';
import type { Assets } from '../../src/site/layout/document.tsx';
import type { Section } from '../../src/site/search/search-index.ts';
import { sectionsOf } from './search-sections.ts';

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

async function writeSearchText(editions: Record<string, Section[]>): Promise<void> {
  await mkdir(join(SITE_FOLDER, 'search'), { recursive: true });
  for (const [locale, sections] of Object.entries(editions)) {
    await writeFile(join(SITE_FOLDER, 'search', `${locale}.json`), JSON.stringify(sections));
  }
}

async function writePages(): Promise<void> {
  const renderer = pathToFileURL(resolve(RENDERER_FOLDER, 'entry-server.js')).href;
  const { ROUTES, renderRoute, renderNotFound } = (await import(renderer)) as typeof Renderer;
  const manifestFile = join(SITE_FOLDER, '.vite/manifest.json');
  const manifest = JSON.parse(await readFile(manifestFile, 'utf8')) as Manifest;
  const sections: Record<string, Section[]> = {};
  for (const route of ROUTES) {
    const html = await renderRoute(route, assetsFor(manifest, route.module)).catch((cause) => {
      throw new Error(`Could not render /${route.address}: ${String(cause)}`, { cause });
    });
    await mkdir(join(SITE_FOLDER, route.address), { recursive: true });
    await writeFile(join(SITE_FOLDER, route.address, 'index.html'), html);
    (sections[route.locale] ??= []).push(...sectionsOf(html, route.address));
  }
  await writeFile(join(SITE_FOLDER, '404.html'), await renderNotFound());
  await writeSearchText(sections);
}

/** Builds the scripts, then a renderer; runs the renderer for every page; keeps their text for the search. */
export async function buildSite(builder: ViteBuilder): Promise<void> {
  for (const environment of Object.values(builder.environments)) await builder.build(environment);
  await writePages();
  await rm(RENDERER_FOLDER, { recursive: true });
  await rm(join(SITE_FOLDER, '.vite'), { recursive: true });
}
