import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../../scripts/setup/find-browser.js';
import serve from '../../tests/e2e/support/serve.ts';

/** Serves the production build, and hands `use` a way to open fresh profiles of Chromium on it. */
export async function withSite(
  use: (newPage: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  const stop = await serve();
  const browser = await chromium.launch(chromiumOptions());
  try {
    console.log(`Chromium ${browser.version()}`);
    await use(async () => {
      const page = await browser.newPage({
        baseURL: process.env.SITE_URL,
        viewport: { width: 1280, height: 800 },
        locale: 'en-GB',
        serviceWorkers: 'block',
      });
      // tsx wraps named functions in this, also those that are sent to the page.
      await page.addInitScript('window.__name = (named) => named');
      return page;
    });
  } finally {
    await browser.close();
    await stop();
  }
}
