import { defineConfig } from 'vitest/config';
import { bookMdx } from './scripts/site/mdx-plugin.ts';
import { sourcePlugins } from './scripts/site/source-plugins.ts';

const ALL = '{src,content,scripts,bench,released}/**/*.test.{ts,tsx}';

/** These replace a global, the clock or a module, so each needs a process of its own. */
const ISOLATED = [
  'content/book.test.tsx',
  'src/features/own-game/own-game.test.ts',
  'src/formats/live/live.test.ts',
  'src/lab/page-state.test.ts',
  'src/lab/running/compute-trace.test.ts',
  'src/library/library.test.ts',
  'src/ui/jobs/run-in-slices.test.ts',
];

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // The others share a process, so that the engine is loaded and compiled once.
    projects: [
      { name: 'unit', include: [ALL], exclude: ISOLATED, isolate: false },
      { name: 'unit-isolated', include: ISOLATED },
    ].map((project) => ({
      plugins: [bookMdx(), sourcePlugins()],
      test: { ...project, testTimeout: 60_000 },
    })),
  },
});
