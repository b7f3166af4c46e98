import { defineConfig } from 'vitest/config';
import { bookMdx } from './scripts/site/mdx-plugin.ts';
import { sourcePlugins } from './scripts/site/source-plugins.ts';

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [bookMdx(), sourcePlugins()],
        test: {
          name: 'unit',
          include: ['{src,content,scripts,bench}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
