// The page with a long history, in Chromium, beside the same page with a short one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../scripts/setup/find-browser.js';
import { writeBackupFile } from '../backups.ts';
import { longestTask } from '../browser/longest-task.ts';
import { median, round } from '../figures.ts';
import type { Options } from '../run.ts';

const ROUNDS = 7;
const SHORT_HISTORY = 20;

/** The grade prompt, once the store has answered. */
const READY = '.mw:not([data-loading]) .mw-card';

/** Notes, by the page's own clock, when each of these first shows, and when the last click was. */
const STOPWATCH = `
  window.seen = {};
  addEventListener('click', () => (seen.click = performance.now()), true);
  new MutationObserver(() => {
    for (const query of ['${READY}', '.page-tiles', '.page-pages']) {
      if (document.querySelector(query)) seen[query] ??= performance.now();
    }
  }).observe(document, { attributeFilter: ['data-loading'], childList: true, subtree: true });`;

async function msUntil(page: Page, query: string): Promise<number> {
  await page.waitForFunction(`seen['${query}']`, null, { timeout: 0, polling: 100 });
  return page.evaluate<number>(`seen['${query}'] - (seen.click ?? 0)`);
}

const click = (page: Page, name: string) => page.getByRole('button', { name }).first().click();

async function importFile(page: Page, url: string, file: string): Promise<void> {
  await page.goto(url);
  for (const name of ['Menu', 'Backup']) await click(page, name);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('games added').waitFor({ timeout: 0 });
}

async function visit(page: Page, url: string, games: number): Promise<number[]> {
  await page.goto(url);
  const opening = await msUntil(page, READY);
  await click(page, 'Records');
  const records = await msUntil(page, '.page-tiles');
  await click(page, 'History');
  const history = await msUntil(page, '.page-pages');
  await page.getByText(`1–10 of ${games.toLocaleString('en')}`).waitFor();
  return [opening, records, history];
}

/** The longest task while Records opens, and while a backup is exported. */
async function longestTasks(page: Page, url: string): Promise<Record<string, number>> {
  const [records, exports]: number[][] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    await page.goto(url);
    const button = await page.getByRole('button', { name: 'Records' }).elementHandle();
    records.push(
      await longestTask(page, async () => {
        await button?.click();
        await msUntil(page, '.page-tiles');
      }),
    );
    await click(page, 'Backup');
    const exporter = await page.getByRole('button', { name: 'Export' }).elementHandle();
    exports.push(
      await longestTask(page, () =>
        Promise.all([page.waitForEvent('download', { timeout: 0 }), exporter?.click()]),
      ),
    );
  }
  return {
    'Records, longest task, CPU ms': round(median(records)),
    'Export, longest task, CPU ms': round(median(exports)),
  };
}

export default async function history({ games = '20000' }: Options): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'minewise-bench-'));
  const site = { logLevel: 'error', build: { outDir: join(scratch, 'site') } } as const;
  await build(site);
  // Each port is an origin with storage of its own. A persistent profile keeps that on disk.
  const counts = [SHORT_HISTORY, Number(games)];
  const servers = await Promise.all(
    counts.map(() => preview({ ...site, preview: { host: '127.0.0.1', port: 0 } })),
  );
  const urls = servers.map((server) => server.resolvedUrls?.local[0] ?? '');
  const browser = await chromium.launchPersistentContext(join(scratch, 'profile'), {
    ...chromiumOptions(),
    locale: 'en-GB',
  });
  try {
    await browser.addInitScript(STOPWATCH);
    const page = await browser.newPage();
    const times: number[][][] = counts.map(() => []);
    for (const [index, count] of counts.entries()) {
      await writeBackupFile(join(scratch, 'backup.json'), count);
      await importFile(page, urls[index], join(scratch, 'backup.json'));
    }
    for (let turn = 0; turn < ROUNDS; turn++) {
      for (const [index, count] of counts.entries()) {
        times[index].push(await visit(page, urls[index], count));
      }
    }
    const steps = ['open the page', 'open the records', 'list the history'];
    console.table(
      steps.map((step, column) => {
        const [short, long] = times.map((rounds) => Math.min(...rounds.map((row) => row[column])));
        return {
          step,
          [`${counts[0]} games, ms`]: Math.round(short),
          [`${counts[1]} games, ms`]: Math.round(long),
          ratio: Number((long / short).toFixed(2)),
        };
      }),
    );
    const tasks = [];
    for (const [index, count] of counts.entries())
      tasks.push({ games: count, ...(await longestTasks(page, urls[index])) });
    console.table(tasks);
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.close()));
    rmSync(scratch, { recursive: true });
  }
}
