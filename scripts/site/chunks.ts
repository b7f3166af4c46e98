import type { ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';

/**
 * Left to itself, the bundler makes a file for each set of pages that share a module, and a chapter
 * fetches thirty, most too small to gzip well. A group takes the modules that it names and all that
 * they import, except what an earlier group has taken.
 */
export const CHUNK_MODULES: Readonly<Record<string, readonly string[]>> = {
  // Every page.
  common: [
    'vite/preload-helper.js',
    'node_modules/react-dom/client.js',
    'src/engine/events/spans.ts',
    'src/i18n/input-error.ts',
    'src/views/controls/button.tsx',
    'src/views/controls/choice.tsx',
    'src/views/controls/disclosure.tsx',
    'src/views/controls/notice.tsx',
    'src/views/controls/slider.tsx',
    'src/views/controls/toggle.tsx',
    'src/views/controls/use-element-width.ts',
    'src/views/playhead/use-player.ts',
    'src/views/theme/messages.ts',
    'src/views/theme/palette.ts',
  ],
  // Every page that runs a scenario.
  engine: [
    'src/scenario/simulation.ts',
    'src/scenario/defaults.ts',
    'src/trace/queries/spans.ts',
    'src/trace/statistics/summary.ts',
  ],
  // Every page of prose.
  prose: ['src/site/book/mdx-components.tsx'],
  // Every page with figures.
  figures: [
    'content/figures/lazy-charts.ts',
    'content/figures/shared-controls.ts',
    'src/site/book/figure/define-figure.ts',
    'src/views/code/stepper.tsx',
    'src/views/readouts/readouts.tsx',
  ],
};

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNK_MODULES).map(
  ([name, paths]) => ({ name, test: (id) => paths.some((path) => id.endsWith(path)) }),
);

/** A page's HTML preloads its modules, so the entry need not carry a list of them for every page. */
export const modulesToPreload: ResolveModulePreloadDependenciesFn = (_file, modules, { hostId }) =>
  hostId.includes('entry-client') ? [] : modules;
