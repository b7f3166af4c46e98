import { rmSync } from 'node:fs';
import { defineConfig } from 'vite';

/** Builds the command and the library beside the site. What they import from packages stays an import. */
export default defineConfig({
  publicDir: false,
  plugins: [
    {
      name: 'remove-old-chunks',
      buildStart: () => rmSync('dist/chunks', { recursive: true, force: true }),
    },
  ],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/library/index.ts' },
      // With `const` kept, V8 folds the span ids and page masks into the loop's code.
      output: { chunkFileNames: 'chunks/[name].js', topLevelVar: false },
    },
  },
});
