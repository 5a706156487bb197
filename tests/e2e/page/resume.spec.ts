import { expect, test } from '@playwright/test';
import { cell, clock, expectState, minesLeft } from '../support/player.ts';
import { readBoard, readCursor, startGame } from '../support/player.ts';
import { choose, close, dialog, expectRecords, flag, lose } from './visitor.ts';
import { notice, press, visit, win } from './visitor.ts';

test('a reload, and a visit next week, find the same board, marks, cursor and clock', async ({
  page,
  context,
}) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  const game = await startGame(page);
  await flag(page, game.mines[0]);
  await page.keyboard.press('Control+End');
  await page.keyboard.press('q');
  await page.keyboard.press('ArrowUp');
  await context.clock.fastForward(5500);
  await expect(clock(page)).toHaveText('0:05');
  const look = async (tab) => {
    await expectState(tab, 'playing');
    return [await readBoard(tab), await readCursor(tab), await clock(tab).textContent()];
  };
  const before = await look(page);

  await page.reload();
  expect(await look(page)).toEqual(before);
  await page.goto('about:blank');
  await context.clock.fastForward(7 * 86_400_000);
  expect(await look(await visit(context))).toEqual(before);
});

test('a tab killed mid-game loses no move', async ({ page, context }) => {
  const game = await startGame(page);
  await flag(page, game.mines[0]);
  const board = await readBoard(page);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const next = await visit(context);
  await expectState(next, 'playing');
  expect(await readBoard(next)).toEqual(board);
  expect(await readCursor(next)).toBe(game.mines[0]);
});

test('a finished game is kept though its tab dies before the history has loaded', async ({
  page,
  context,
}) => {
  const game = await startGame(page);
  await page.route('**/assets/*', () => {});
  await win(page, game);
  await page.close();

  const next = await visit(context);
  await expectState(next, 'gradeSelect');
  await expectRecords(next, { Played: 1, Won: 1 });
});

test('a loss survives a reload, and counts once though it is undone and won', async ({ page }) => {
  const game = await startGame(page);
  await lose(page, game);
  await page.reload();
  await expectState(page, 'confirmRestart');
  await page.keyboard.press('u');
  await win(page, game);
  await page.reload();
  await expectRecords(page, { Played: 1, Won: 0 });
});

test('a game that the player leaves is not offered again', async ({ page, context }) => {
  await startGame(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('y');
  await page.reload();
  await expectState(page, 'gradeSelect');
  await expectState(await visit(context), 'gradeSelect');
});

test('keys, theme and language persist, and the document follows them', async ({ page }) => {
  await startGame(page);
  const board = await readBoard(page);
  await choose(page, 'Settings');
  await press(page, /^Flag/);
  await page.keyboard.press('w');
  await dialog(page).getByRole('radio', { name: 'Dark' }).check();
  await dialog(page).getByLabel('Language').selectOption('中文');
  await close(page);
  await page.reload();

  await expect(page).toHaveTitle(/扫雷/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  const dark = await page.locator('.mw').evaluate((game) => getComputedStyle(game).backgroundColor);
  await expect(page.locator('[name=theme-color]')).toHaveAttribute('content', dark);
  expect(await readBoard(page)).toEqual(board);
  await page.keyboard.press('Control+End');
  await page.keyboard.press('f');
  await expect(minesLeft(page)).toHaveText('10');
  await page.keyboard.press('w');
  await expect(minesLeft(page)).toHaveText('9');
});

test.describe('two tabs', () => {
  test('with one game follow each other, and count it once', async ({ page, context }) => {
    const game = await startGame(page);
    const other = await visit(context);
    await flag(other, game.mines[0]);
    await expect(notice(page)).toContainText('another tab');
    await flag(page, game.mines[1]);
    await expect(minesLeft(other)).toHaveText('8');
    await lose(other, game);
    await expectState(page, 'confirmRestart');
    await expectRecords(page, { Played: 1 });
  });

  test('with a game each keep both, unfinished and finished', async ({ page, context }) => {
    const game = await startGame(page);
    const other = await visit(context);
    await expectState(other, 'playing');
    await other.keyboard.press('F2');
    await cell(other, 63).click();
    const boards = [await readBoard(page), await readBoard(other)];
    await Promise.all([page.reload(), other.reload()]);
    await Promise.all([expectState(page, 'playing'), expectState(other, 'playing')]);
    expect([await readBoard(page), await readBoard(other)]).toEqual(boards);

    const save = await other.evaluate(() => JSON.parse(sessionStorage['minewise.tab']));
    await Promise.all([lose(page, game), lose(other, save)]);
    await expectRecords(page, { Played: 2 });
  });
});
