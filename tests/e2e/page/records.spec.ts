import { expect, test } from '@playwright/test';
import { GRADES } from 'minewise/core';
import { dailyBoard } from '../../../src/app/daily/board.ts';
import { axe } from '../support/axe.ts';
import { cell, cells, expectState, message, predict, readBoard } from '../support/player.ts';
import { readCursor, root, startGame } from '../support/player.ts';
import { backupOf, choose, close, dialog, drop, expectRecords, exported } from './visitor.ts';
import { finishedGame, flag, lose, notice, pick, press, restore, visit, win } from './visitor.ts';

const rows = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
const result = (page) => page.locator('[data-part=result]');

test('a quick loss is no best time, and a quicker win is', async ({ page }) => {
  const game = await startGame(page);
  await restore(page, [finishedGame(90, { seconds: 40 })]);
  await lose(page, game);
  await expectRecords(page, { Played: 2, Won: 1, 'Win rate': '50%', Streak: 0 });
  await expect(rows(page, 'Best times')).toHaveText([/40\.00/]);
  await close(page);

  await page.keyboard.press('r');
  const next = await predict(page, GRADES.junior);
  await page.keyboard.press('Space');
  await page.setViewportSize({ width: 640, height: 480 });
  const place = await page.getByRole('grid').boundingBox();
  await win(page, next);
  await expect(result(page)).toContainText(/New best time! It was 40\.00/);
  expect(await page.getByRole('grid').boundingBox()).toEqual(place);
});

test('the records have a chart with its table, and any game opens for review', async ({ page }) => {
  await page.goto('./');
  const wins = [30, 50, 20].map((seconds, seed) => finishedGame(seed, { seconds }));
  const helped = finishedGame(5, { seconds: 2, assisted: true });
  await restore(page, [...wins, helped, finishedGame(6, { won: false })]);
  await expect(page.getByRole('button', { name: /Junior/ })).toContainText('20.00');
  await expectRecords(page, { Played: 5, Won: 4, 'Best streak': 3 });
  await expect(rows(page, 'Best times')).toHaveText([/20\.00/, /30\.00/, /50\.00/]);
  await expect(page.getByRole('img', { name: /^Over 3 wins/ })).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('table').locator('tbody tr')).toHaveText([
    /30.*30/,
    /50.*30/,
    /20.*20/,
  ]);
  expect((await axe(page).include('dialog').analyze()).violations).toEqual([]);

  for (const [width, height, fontSize] of [
    [568, 290, '100%'],
    [390, 760, '200%'],
  ]) {
    await page.setViewportSize({ width, height });
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expect(dialog(page)).toBeInViewport({ ratio: 1 });
  }
  await page.addStyleTag({ content: 'html { font-size: 100% }' });

  await press(page, 'History');
  await expect(rows(page, 'History').first()).toContainText('Lost');
  await press(page, 'Review');
  await expectState(page, 'review');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectRecords(page, { Played: 5 });
});

test('the daily board is one for everyone, resumes, and gives a streak and a line', async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const board = dailyBoard('2026-03-14');
  await page.goto('./');
  await restore(page, [finishedGame(1, { source: { kind: 'daily', date: '2026-03-13' } })]);
  await root(page).press('d');
  await expect(notice(page)).toHaveText('Daily board, 14 Mar: hard. Streak: 1 day.');
  expect(await readCursor(page)).toBe(board.firstCell);
  await page.keyboard.press('Space');
  await page.reload();
  await expect(cells(page)).toHaveCount(256);
  // The mouse would take a second for every ten flags.
  await cells(page).evaluateAll((all, mines) => {
    const init = { bubbles: true, button: 2, buttons: 2, pointerType: 'mouse' };
    for (const mine of mines) {
      for (const event of [
        new PointerEvent('pointerdown', init),
        new MouseEvent('mousedown', init),
        new PointerEvent('pointerup', { ...init, buttons: 0 }),
        new MouseEvent('mouseup', { ...init, buttons: 0 }),
      ]) {
        all[mine].dispatchEvent(event);
      }
    }
  }, board.mines);
  await expect(result(page)).toContainText('Streak: 2 days');

  const later = await visit(context);
  await root(later).press('d');
  await expect(message(later)).toContainText('You won');
  await later.getByRole('button', { name: 'Share' }).click();
  await expect(later.getByRole('textbox', { name: 'Daily result' })).toHaveValue(/2 days/);
  await press(later, 'Copy');
  await expect(dialog(later)).toContainText('Copied');
  expect(await later.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Minewise daily 2026-03-14 · 🚩 won in .* · 2 days in a row http\S+\/#daily=2026-03-14&beat=\d+$/,
  );

  await close(later);
  await later.getByRole('button', { name: 'Past boards' }).click();
  await expect(later.getByRole('button', { name: /^14 March: hard. Won in/ })).toBeFocused();
  expect((await axe(later).analyze()).violations).toEqual([]);
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter'])
    await later.keyboard.press(key);
  await expect(notice(later)).toHaveText('Daily board, 9 Mar: easy. Too late for the streak.');
});

test('a backup moves everything to another profile, and merges without duplicates', async ({
  page,
  browser,
}) => {
  const game = await startGame(page);
  await restore(page, [finishedGame(1), finishedGame(2)]);
  await flag(page, game.mines[0]);
  const board = await readBoard(page);
  const backup = { ...(await exported(page)), settings: { theme: 'dark' } };

  const profile = await browser.newContext();
  const other = await visit(profile);
  await restore(other, [finishedGame(2), finishedGame(3)]);
  await choose(other, 'Backup');
  const retyped = `\ufeff${JSON.stringify(backup, null, '\t').replaceAll('\n', '\r\n')}`;
  await pick(other, 'Import', retyped);
  await expect(dialog(other)).toContainText('2 games added. 1 game was already here.');
  await expect(root(other)).toHaveAttribute('data-theme', 'dark');
  await drop(other, Buffer.from(retyped, 'utf16le'));
  await expect(dialog(other)).toContainText('3 games were already here.');
  await close(other);
  await expectRecords(other, { Played: 3 });
  await press(other, 'Resume');
  await expect(cell(other, game.mines[0])).toHaveText('F');
  expect(await readBoard(other)).toEqual(board);
  await profile.close();
});

test('a bad backup names its fault and changes nothing, and deleting asks first', async ({
  page,
}) => {
  await page.goto('./');
  await restore(page, [finishedGame(1)]);
  const backup = backupOf([finishedGame(2)]);
  for (const [file, cause] of [
    [backup.slice(0, -40), 'cut off'],
    [backup.replace('"version":1', '"version":2'), 'newer version'],
    [backupOf([], { settings: { theme: 'sepia' } }), '1 unreadable item set aside'],
  ]) {
    await drop(page, file);
    await expect(dialog(page)).toContainText(cause);
    await close(page);
  }
  await choose(page, 'Backup');
  await pick(page, 'Import', '{"name":"minewise"}');
  await expect(dialog(page)).toContainText('not a Minewise backup');
  await close(page);
  for (const [answer, figures] of [
    ['Keep them', { Played: 1 }],
    ['Delete everything', null],
  ]) {
    await choose(page, 'Backup');
    await press(page, 'Delete…');
    await press(page, answer);
    if (!figures) await press(page, 'OK');
    await expectRecords(page, figures);
    await close(page);
  }
});
