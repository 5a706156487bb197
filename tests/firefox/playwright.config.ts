import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config.ts';
import { findFirefox } from '../../scripts/setup/find-browser.js';

export default defineConfig({
  ...chromium,
  testDir: '.',
  globalSetup: '../e2e/support/serve.ts',
  outputDir: process.env.TEST_RESULTS ?? '../../test-results',
  timeout: 120_000,
  use: {
    baseURL: process.env.SITE_URL,
    browserName: 'firefox',
    // Drives an ordinary Firefox over WebDriver BiDi, in place of Playwright's own build.
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      // No test needs an address by name.
      firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
    },
  },
});
