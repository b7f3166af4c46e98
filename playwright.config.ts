import { defineConfig } from '@playwright/test';
import { CHROMIUM_LAUNCH } from './scripts/chromium.ts';

const port = process.env.E2E_PORT ?? '4319';
// Tests open pages by relative address, so all of them run under a sub-path.
const baseURL = `http://127.0.0.1:${port}/some/sub-path/`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['json', { outputFile: 'test-results/e2e.json' }]],
  use: { baseURL, launchOptions: CHROMIUM_LAUNCH },
  webServer: { command: `node e2e/static-host.js ${baseURL}`, url: baseURL },
});
