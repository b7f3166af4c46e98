import mdx from '@mdx-js/rollup';
import remarkGfm from 'remark-gfm';
import type { PluginOption } from 'vite';
import { remarkBook } from './remark-book.ts';

export function bookMdx(): PluginOption {
  return {
    enforce: 'pre',
    ...mdx({
      include: /\.mdx$/,
      providerImportSource: '/src/site/book/mdx-components.tsx',
      remarkPlugins: [remarkGfm, remarkBook],
    }),
  };
}
