import type { ComponentType } from 'react';
import type { Locale } from '../i18n/catalogue.ts';

const MODULES = import.meta.glob<{ default: ComponentType }>([
  '/src/site/**/*-page.tsx',
  '/content/**/*.mdx',
]);

/** The file behind a page's `source`, from the root of the project. */
export function moduleOf(source: string, locale: Locale): string {
  return source.endsWith('.tsx') ? `/src/site/${source}` : `/content/${source}/${locale}.mdx`;
}

export async function loadPageComponent(module: string): Promise<ComponentType> {
  const load = MODULES[module];
  if (!load) throw new Error(`There is no page at ${module}: see src/site/pages.ts.`);
  return (await load()).default;
}
