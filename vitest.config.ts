import { defineConfig } from 'vitest/config';
import { bookMdx } from './scripts/site/mdx-plugin.ts';
import { sourcePlugins } from './scripts/site/source-plugins.ts';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [bookMdx(), sourcePlugins()],
        test: {
          name: 'unit',
          include: ['{src,content,scripts,bench,released}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
