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
    'src/trace/job.ts',
    'src/ui/controls/button.tsx',
    'src/ui/controls/choice.tsx',
    'src/ui/controls/disclosure.tsx',
    'src/ui/controls/notice.tsx',
    'src/ui/controls/slider.tsx',
    'src/ui/controls/toggle.tsx',
    'src/ui/controls/use-element-width.ts',
    'src/ui/motion/use-player.ts',
    'src/ui/theme/messages.ts',
    'src/ui/theme/palette.ts',
  ],
  // Every page that runs a scenario.
  engine: ['src/sim/simulation.ts', 'src/sim/scenario/defaults.ts', 'src/sim/recording/summary.ts'],
  // Every page of prose.
  prose: ['src/site/book/mdx-components.tsx'],
  // Every page with figures.
  figures: [
    'content/shared/lazy-charts.ts',
    'content/shared/controls.ts',
    'src/site/book/figure/define-figure.ts',
    'src/ui/code/stepper.tsx',
    'src/ui/charts/readouts.tsx',
  ],
  // Most chapters.
  moving: [
    'content/shared/game-figures.ts',
    'src/site/book/figure/hands-on.tsx',
    'src/ui/charts/strips.tsx',
  ],
};

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNK_MODULES).map(
  ([name, paths]) => ({ name, test: (id) => paths.some((path) => id.endsWith(path)) }),
);

/** A page's HTML preloads its modules, so the entry need not carry a list of them for every page. */
export const modulesToPreload: ResolveModulePreloadDependenciesFn = (_file, modules, { hostId }) =>
  hostId.includes('entry-client') ? [] : modules;
