import { defineConfig } from 'vite';
import {
  CLIENT_ENTRY,
  RENDERER_FOLDER,
  SERVER_ENTRY,
  SITE_FOLDER,
  buildSite,
} from './scripts/site/build-site.ts';
import { CHUNK_GROUPS, modulesToPreload } from './scripts/site/chunks.ts';
import { devPages } from './scripts/site/dev-pages-plugin.ts';
import { bookMdx } from './scripts/site/mdx-plugin.ts';
import { CSS_TARGET, sourcePlugins } from './scripts/site/source-plugins.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [bookMdx(), sourcePlugins(), devPages()],
  server: { host: '127.0.0.1' },
  optimizeDeps: { entries: [CLIENT_ENTRY, 'content/**/figures.tsx'] },
  worker: { format: 'es' },
  build: {
    cssTarget: CSS_TARGET,
    cssCodeSplit: false,
    reportCompressedSize: false,
    // On a busy machine this warning would greet a reader's first `npm start`.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  builder: { buildApp: buildSite },
  environments: {
    client: {
      build: {
        outDir: SITE_FOLDER,
        manifest: true,
        modulePreload: { resolveDependencies: modulesToPreload },
        rolldownOptions: {
          input: CLIENT_ENTRY,
          output: { codeSplitting: { groups: CHUNK_GROUPS } },
        },
      },
    },
    ssr: {
      build: {
        outDir: RENDERER_FOLDER,
        copyPublicDir: false,
        rolldownOptions: { input: SERVER_ENTRY },
      },
    },
  },
});
