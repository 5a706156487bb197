// Main-thread time in Chromium, beside a plain-DOM board with the same CSS; and the JS heap.
import { setTimeout as sleep } from 'node:timers/promises';
import { play, type Game } from 'minewise/core';
import type { Page } from 'playwright-core';
import { cell, chooseSize, fixChance, predict } from '../../tests/e2e/support/player.ts';
import { longestTask } from '../browser/longest-task.ts';
import { meterOf, type Meter } from '../browser/meter.ts';
import { plainBoard } from '../browser/plain-board.ts';
import { withSite } from '../browser/site.ts';
import { median } from '../figures.ts';

type NewPage = () => Promise<Page>;
type Side = { page: Page; meter: Meter };
/** Milliseconds for the game, then for the floor. */
type Pair = number[];

const TURNS = 41;
const FRESH_PAGES = 7;
/** Long enough for the worker's odds to arrive and be drawn. The wait costs the page nothing. */
const ODDS_MS = 250;

const openedBy = (game: Game): [number, number][] =>
  game.cells.flatMap((shown, at) => (typeof shown === 'number' ? [[at, shown] as const] : []));

/** Covered numbers near the top left, which one dig each opens with nothing else. */
function singleDigs(game: Game): [number, number][] {
  const near = [...game.cells.keys()].filter((at) => at % game.width < 24 && at < 24 * game.width);
  return near
    .filter((at) => game.cells[at] === 'hidden')
    .map((at): [number, number] => [
      at,
      Number(play(game, { type: 'dig', cell: at, ms: 0 }).cells[at]),
    ])
    .filter(([, digit]) => digit > 0)
    .slice(0, TURNS);
}

/** A fresh game and a fresh floor, each timed as it first draws its board and makes its first dig. */
async function open(newPage: NewPage, side: number, mineCount: number) {
  const size = { width: side, height: side, mineCount };
  const [page, plain] = [await newPage(), await newPage()];
  await fixChance(page);
  await page.goto('./');
  const sides = [{ page, meter: await meterOf(page) }];
  let drawMs = 0;
  await chooseSize(page, size, async (start) => (drawMs = await sides[0].meter.time(start)));

  const game = await predict(page, size);
  const singles = singleDigs(game);
  const frame = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true) as HTMLElement;
    copy
      .querySelectorAll('script, [role=row], link:not([rel=stylesheet])')
      .forEach((part) => part.remove());
    return `<!doctype html>${copy.outerHTML}`;
  });
  await plain.route('**/plain', (route) =>
    route.fulfill({ contentType: 'text/html', body: frame }),
  );
  await plain.goto('./plain');
  await plain.evaluate(plainBoard, {
    side,
    digs: [openedBy(game), ...singles.map((one) => [one])],
  });
  sides.push({ page: plain, meter: await meterOf(plain) });

  const draw = [drawMs, await sides[1].meter.time(() => plain.keyboard.press('Enter'))];
  const flood = await press(sides, 'Space');
  return { sides, singles, draw, flood, opened: openedBy(game).length };
}

async function press(sides: Side[], key: string): Promise<Pair> {
  const pair: Pair = [];
  for (const { page, meter } of sides) pair.push(await meter.time(() => page.keyboard.press(key)));
  return pair;
}

function report(work: string, pairs: Pair[], against = 'plain DOM'): void {
  const [ours, floor] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const ratio = (ours / floor).toFixed(2);
  console.log(`${work}: ${ours.toFixed(2)} ms, ${against} ${floor.toFixed(2)} ms, ${ratio}×`);
}

const close = (sides: Side[]) => Promise.all(sides.map(({ page }) => page.close()));

async function keys(newPage: NewPage, side: number): Promise<void> {
  const { sides, singles } = await open(newPage, side, Math.floor((side * side) / 6));
  const [arrows, digs]: Pair[][] = [[], []];
  for (let turn = 0; turn < 3 * TURNS; turn++) {
    arrows.push(await press(sides, turn % 40 < 20 ? 'ArrowRight' : 'ArrowLeft'));
  }
  for (const [at] of singles) {
    for (const { page } of sides) await cell(page, at).focus();
    digs.push(await press(sides, 'Space'));
  }
  report(`Arrow key, ${side}×${side}`, arrows);
  report(`Single dig, ${side}×${side}`, digs);
  console.log(`JS heap at ${side}×${side}: ${(await sides[0].meter.heap()).toFixed(1)} MB`);
  await close(sides);
}

/** The same digs on the same board, in one page with the odds shown and in one without. */
async function odds(newPage: NewPage, side: number): Promise<void> {
  const size = { width: side, height: side, mineCount: Math.floor((side * side) / 6) };
  const sides: Side[] = [];
  for (const page of [await newPage(), await newPage()]) {
    await fixChance(page);
    await page.goto('./');
    await chooseSize(page, size);
    sides.push({ page, meter: await meterOf(page) });
  }
  const [{ page: withOdds }] = sides;
  const game = await predict(withOdds, size);
  for (const { page } of sides) await page.keyboard.press('Space');
  await withOdds.keyboard.press('o');
  await withOdds.waitForSelector('[data-odds]');

  const digs: Pair[] = [];
  for (const [at] of singleDigs(game)) {
    const pair: Pair = [];
    for (const { page, meter } of sides) {
      await cell(page, at).focus();
      pair.push(await meter.time(() => page.keyboard.press('Space').then(() => sleep(ODDS_MS))));
      // Odds that came too late were not paid for, so that dig counts as endlessly slow.
      if (await page.locator('progress').count()) pair[0] = Infinity;
    }
    digs.push(pair);
  }
  report(`Dig with odds, ${side}×${side}`, digs, 'without');
  await close(sides);
}

/** The longest task while the odds of the largest board are turned on, and while they are turned off. */
async function oddsOn(newPage: NewPage): Promise<void> {
  const page = await newPage();
  await fixChance(page);
  await page.goto('./');
  await chooseSize(page, { width: 100, height: 100, mineCount: 2000 });
  await page.keyboard.press('Space');
  await sleep(1000);
  for (const state of ['on', 'off']) {
    const ms = await longestTask(page, async () => {
      await page.keyboard.press('o');
      await page.waitForFunction(
        (isOn) =>
          isOn ===
          document.querySelector('[role=row]:last-child > :last-child')?.hasAttribute('data-odds'),
        state === 'on',
      );
    });
    console.log(`Turning the odds ${state}, 100×100: the longest task is ${ms.toFixed(0)} ms`);
  }
  await page.close();
}

async function largest(newPage: NewPage): Promise<void> {
  const runs = [];
  for (let run = 0; run < FRESH_PAGES; run++) {
    runs.push(await open(newPage, 100, 150));
    await close(runs[run].sides);
  }
  report(
    'First draw, 100×100',
    runs.map(({ draw }) => draw),
  );
  report(
    `Flood of ${runs[0].opened} cells`,
    runs.map(({ flood }) => flood),
  );
}

export default (): Promise<void> =>
  withSite(async (newPage) => {
    await keys(newPage, 24);
    await keys(newPage, 100);
    await odds(newPage, 24);
    await odds(newPage, 100);
    await oddsOn(newPage);
    await largest(newPage);
  });
