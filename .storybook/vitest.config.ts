import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { CHROMIUM_LAUNCH } from '../scripts/chromium.ts';
import { sourcePlugins } from '../scripts/site/source-plugins.ts';

// Apart from the unit tests' configuration, which would otherwise wait for Storybook to load.
export default defineConfig({
  plugins: [sourcePlugins(), storybookTest({ disableAddonDocs: false })],
  // Found late, a dependency would make Vite reload the page in the middle of a test.
  optimizeDeps: { entries: ['stories/**/*.stories.tsx', 'src/**/*worker*.ts'] },
  test: {
    name: 'stories',
    testTimeout: 60_000,
    // One page for all the files, so that Storybook and React load once.
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: CHROMIUM_LAUNCH }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
