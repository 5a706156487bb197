import type { Game, Move } from 'minewise/core';
import { makeSave } from 'minewise/formats';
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

/** Opens the page on this game, as a reload would, by default with the cursor and clock of its last move. */
export async function showGame(
  page: Page,
  game: Game,
  skin: string,
  { cell: cursor, ms: elapsedMs }: Pick<Move, 'cell' | 'ms'> = game.moves[game.moves.length - 1],
): Promise<void> {
  const save = makeSave({ ...game, id: 'picture', cursor, elapsedMs, assisted: false });
  await page.addInitScript(
    ([tab, settings]) => {
      sessionStorage['minewise.tab'] = tab;
      localStorage['minewise.settings'] = settings;
    },
    [JSON.stringify(save), JSON.stringify({ version: 1, skin })],
  );
  await page.goto('./');
  await page.getByRole('grid').waitFor();
}
