import { defineConfig } from 'vite';

/** Builds the command beside the site. What they import from packages stays an import. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts' },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
});
