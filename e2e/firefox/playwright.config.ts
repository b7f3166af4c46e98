import { defineConfig } from '@playwright/test';
import { DRIVER_URL, SITE_URL } from './session.ts';

// Playwright only runs these tests. It cannot drive a stock Firefox, so geckodriver does that.
export default defineConfig({
  testMatch: '*.firefox.ts',
  outputDir: '../../test-results/firefox',
  workers: 1, // geckodriver holds one session at a time.
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  webServer: [
    { command: `node e2e/static-host.js ${SITE_URL}`, cwd: '../..', url: SITE_URL },
    {
      command: `geckodriver --port ${new URL(DRIVER_URL).port} --websocket-port 0`,
      url: `${DRIVER_URL}/status`,
      // Without this a release build ignores `services.settings.server`.
      env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      stderr: 'ignore',
    },
  ],
});
