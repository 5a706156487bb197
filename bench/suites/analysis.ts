// What analysing a long history costs the page's main thread, in Chromium, beside a short history.
import { createGame, GRADES, type Attempt } from 'minewise/core';
import { makeLink, makeSave } from 'minewise/formats';
import { generateNoGuess } from 'minewise/solver';
import type { Page } from 'playwright-core';
import { summarize } from '../../src/app/storage/summary.ts';
import { playBlindTo } from '../../tests/solver/simulated-player.ts';
import { meterOf } from '../browser/meter.ts';
import { withSite } from '../browser/site.ts';
import { median, round } from '../figures.ts';
import type { Options } from '../run.ts';

const SHORT_HISTORY = 20;
const DISTINCT_GAMES = 50;
const ROUNDS = 3;
/** The analysis begins 1.5 s after a game, and five games take well under 2 s. */
const ANALYSIS_WAIT_MS = 3500;

/** Puts Medium games, with some mistakes and no analyses, straight into the page's database. */
async function fillHistory(page: Page, count: number): Promise<void> {
  const samples = Array.from({ length: DISTINCT_GAMES }, (_, seed) => {
    const game = playBlindTo('1-1', GRADES.medium, seed);
    const attempt: Attempt = { ...game, id: 'sample', cursor: 0, elapsedMs: 0, assisted: false };
    return { save: makeSave(attempt), summary: summarize(attempt, 0) };
  });
  await page.goto('');
  await page.waitForFunction('indexedDB.databases().then((all) => all.length > 0)');
  await page.evaluate(
    async ({ samples, count }) => {
      const request = indexedDB.open('minewise');
      await new Promise((opened) => (request.onsuccess = opened));
      const tx = request.result.transaction(['games', 'summaries'], 'readwrite');
      for (let index = 0; index < count; index++) {
        const { save, summary } = samples[index % samples.length];
        const [id, finishedAt] = [`game${index}`, 1.7e12 + index * 3.6e6];
        tx.objectStore('games').put({ finishedAt, save: { ...save, id } }, id);
        tx.objectStore('summaries').put({ ...summary, id, finishedAt }, id);
      }
      await new Promise((stored) => (tx.oncomplete = stored));
    },
    { samples, count },
  );
}

/** Plays a dig and a losing dig on a board from a link, and waits for the analysis that follows. */
async function playToEnd(page: Page, mine: number): Promise<void> {
  for (const cell of [0, mine]) await page.locator('.mw-cell').nth(cell).click();
  await page.waitForTimeout(ANALYSIS_WAIT_MS);
}

async function measure(page: Page, count: number): Promise<Record<string, number>> {
  page.setDefaultTimeout(40_000);
  await fillHistory(page, count);
  const meter = await meterOf(page);
  const skills = page.getByRole('button', { name: /^Your skills/ });
  await page.reload();
  await page.getByRole('button', { name: /^Learn/ }).click();
  const opening: number[] = [];
  for (let turn = 0; turn < ROUNDS; turn++) {
    await skills.waitFor();
    const open = () => skills.press('Enter').then(() => page.locator('.skills table').waitFor());
    opening.push(await meter.time(open));
    if (turn < ROUNDS - 1) await page.keyboard.press('Escape');
  }
  await page.getByText(`last ${Math.min(count, 50)} games`).waitFor();
  const perSecond = (await meter.time(() => page.waitForTimeout(10_000))) / 10;

  const endings: number[] = [];
  for (let turn = 0; turn < ROUNDS; turn++) {
    const mines = generateNoGuess({ ...GRADES.medium, firstCell: 0, seed: turn });
    await page.goto(`#${makeLink(createGame({ ...GRADES.medium, mines }), { kind: 'board' })}`);
    await page.locator('[data-part=learn]').waitFor({ state: 'detached' });
    await page.locator('.mw-cell[data-state=hidden]').nth(255).waitFor();
    endings.push(await meter.time(() => playToEnd(page, mines[0])));
  }
  return {
    'open Skills': median(opening),
    'each second in Skills': perSecond,
    'a game and its analysis': median(endings),
  };
}

export default async function analysis({ games = '10000' }: Options): Promise<void> {
  await withSite(async (newPage) => {
    const rows: Record<string, Record<string, number>> = {};
    for (const count of [SHORT_HISTORY, Number(games)]) {
      const page = await newPage();
      for (const [step, ms] of Object.entries(await measure(page, count))) {
        (rows[step] ??= {})[`${count} games, CPU ms`] = round(ms);
      }
      await page.close();
    }
    console.table(rows);
  });
}
