import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/setup/find-browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/serve.ts',
  outputDir: process.env.TEST_RESULTS ?? 'test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: {
    // Set by the global set-up, which serves the production build on a free port.
    baseURL: process.env.SITE_URL,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    launchOptions: chromiumOptions(),
  },
});
