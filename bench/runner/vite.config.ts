import { defineConfig } from 'vite';

/** Benchmarks are bundled as the product is: a module loader's indirection would be timed too. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/bench',
    rolldownOptions: {
      input: ['bench/runner/main.ts', 'bench/runner/child.ts'],
      output: { topLevelVar: false },
    },
  },
});
