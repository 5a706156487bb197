import { defineConfig } from '@playwright/test';
import site from '../../playwright.config.ts';

/** Run by `npm run check:package`, which serves examples/ built against the packed tarball. */
export default defineConfig({
  ...site,
  testDir: '.',
  testMatch: '*.spec.ts',
  globalSetup: undefined,
  outputDir: process.env.TEST_RESULTS ?? '../../test-results/package',
  use: { ...site.use, baseURL: process.env.HOST_URL },
});
