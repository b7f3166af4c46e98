import { defineConfig } from 'vite';
import { CSS_TARGET, sourcePlugins } from '../scripts/site/source-plugins.ts';

export default defineConfig({
  plugins: sourcePlugins(),
  worker: { format: 'es' },
  build: { cssTarget: CSS_TARGET },
});
