import { expect, test } from '@playwright/test';
import { makeLink, readFile, writeMbf } from 'minewise/formats';
import { layoutOf } from '../../pictures.ts';
import { cell, cells, expectState, message, readBoard } from '../support/player.ts';
import { readCursor, root, startGame } from '../support/player.ts';
import { choose, close, dialog, drop, expectRecords, finishedGame, flag } from './visitor.ts';
import { lose, notice, paste, pick, press, save, visit } from './visitor.ts';

const BOARD = `#${makeLink(finishedGame(77), { kind: 'board' })}`;
const REPLAY = `RawVF_Version: Rev5
Player: <b>Ada</b>
Width: 4
Height: 3
Mines: 2
Board:
000*
0000
*000
Events:
0.00 lc 1 1 (8 8)
0.00 lr 1 1 (8 8)
1.50 lc 4 1 (56 8)
1.50 lr 4 1 (56 8)
`;

const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();

test('links open the same board, and the same game, in fresh profiles', async ({
  page,
  browser,
}) => {
  const game = await startGame(page);
  const opening = await readBoard(page);
  await lose(page, game);
  const ending = await readBoard(page);
  await page.getByRole('button', { name: 'Share' }).click();
  const [board, whole] = [await linkIn(page, 'this board'), await linkIn(page, 'whole game')];

  for (const address of [board, `${board.replace('=', '%3D')}).`]) {
    const profile = await browser.newContext();
    const friend = await visit(profile, address);
    await expect(message(friend)).toContainText('Dig the marked cell');
    await friend.keyboard.press('Space');
    await friend.reload();
    await expect(root(friend)).not.toContainText('assisted');
    expect(await readBoard(friend)).toEqual(opening);
    await lose(friend, game);
    expect(await readBoard(friend)).toEqual(ending);
    await profile.close();
  }

  const profile = await browser.newContext();
  const reviewer = await visit(profile, whole);
  await expectState(reviewer, 'review');
  await expectRecords(reviewer, null);
  await close(reviewer);
  await reviewer.goto(board);
  await expectState(reviewer, 'playing');
  await expect(root(reviewer)).toContainText('assisted');
  await profile.close();
});

test('a board retried twice still links to the same mines and first cell', async ({ page }) => {
  const game = finishedGame(77);
  await page.goto(`./${BOARD}`);
  for (let retry = 0; retry < 2; retry++) {
    await expectState(page, 'playing');
    await page.keyboard.press('Space');
    await lose(page, game);
    // The cursor of a new board goes to the cell under the mouse.
    await page.mouse.move(0, 0);
    await page.keyboard.press('t');
  }
  expect(await readCursor(page)).toBe(0);
  await choose(page, 'Share');
  expect(await linkIn(page, 'this board')).toBe(page.url() + BOARD);
});

test('a link asks before it replaces a game, which can be resumed all the same', async ({
  page,
}) => {
  const game = await startGame(page);
  await flag(page, game.mines[0]);
  const board = await readBoard(page);
  await page.goto(`./${BOARD}`);
  await expect(dialog(page)).toContainText('wait for you under Records');
  await page.keyboard.press('Enter');
  await expect.poll(() => readBoard(page)).toEqual(board);

  await paste(page, `Try this: ${page.url()}${BOARD}!`);
  await press(page, 'Leave and open');
  await expect(message(page)).toContainText('Dig the marked cell');
  await choose(page, 'Records');
  await press(page, 'Resume');
  await expect.poll(() => readBoard(page)).toEqual(board);
});

test('a bad link or file names its fault, and the game stays', async ({ page }) => {
  await startGame(page);
  const board = await readBoard(page);
  const altered = BOARD.slice(0, -9) + (BOARD.at(-9) === 'a' ? 'b' : 'a') + BOARD.slice(-8);
  for (const [offer, cause] of [
    [() => page.goto(`./${BOARD.slice(0, -5)}`), 'cut off'],
    [() => page.goto(`./${altered}`), 'altered'],
    [() => drop(page, 'Dear diary', 'diary.avf'), 'This file cannot be opened'],
    [() => drop(page, 17_000_000), '16 MB'],
    [() => paste(page, 'Dear diary'), 'none of the formats'],
  ]) {
    await offer();
    await expect(dialog(page)).toContainText(cause);
    await close(page);
    await expect.poll(() => readBoard(page)).toEqual(board);
  }
});

test('where the clipboard is refused, the link is selected to be copied', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await startGame(page);
  await choose(page, 'Share');
  await press(page, 'Copy');
  await expect(dialog(page)).toContainText('The text is selected');
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(await linkIn(page, 'this board'));
});

test('the middle button chords without pasting, as it would on Linux', async ({ page }) => {
  await startGame(page);
  await page.evaluate(() =>
    addEventListener('paste', (event) => (window.taken = event.defaultPrevented)),
  );
  await cell(page, 0).click({ button: 'middle' });
  await cell(page, 0).evaluate((target) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'Dear diary');
    target.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  expect(await page.evaluate(() => window.taken)).toBe(false);
});

test('a dropped replay opens for review, with its player’s name as text', async ({ page }) => {
  await page.goto('./');
  await drop(page, REPLAY, 'HOLIDAY.JPG');
  await expectState(page, 'review');
  await expect(notice(page)).toHaveText('Played by <b>Ada</b>.');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectRecords(page, null);
});

test('somebody’s unfinished replay is not resumed as the player’s', async ({ page, context }) => {
  await page.goto('./');
  await drop(page, REPLAY.replace(/1\.50.*\n/g, ''));
  await expectState(page, 'review');
  await page.goto('about:blank');
  await expectState(await visit(context), 'gradeSelect');
});

test('a picked board is played, sets no record, and is exported as it came', async ({ page }) => {
  const layout = layoutOf('...* .... *...');
  await page.goto('./');
  await choose(page, 'Open a file');
  await pick(page, 'Choose a file', writeMbf(layout));
  await expect(cells(page)).toHaveCount(12);
  await cell(page, 0).click();
  await lose(page, layout);
  await expectRecords(page, null);
  await close(page);
  await choose(page, 'Share');
  await dialog(page).getByText('Files').click();
  expect((await readFile(await save(page, 'Save as MBF'))).game).toMatchObject(layout);
  expect(await readFile(await save(page, 'Save as RAWVF'))).toMatchObject({
    game: { ...layout, status: 'lost' },
    clicks: { left: 2, right: 0, chord: 0 },
  });
});

test('saving the mines of a game in progress makes it assisted', async ({ page }) => {
  await startGame(page);
  await choose(page, 'Share');
  await dialog(page).getByText('Files').click();
  await save(page, 'Save as MBF');
  await close(page);
  await expect(root(page)).toContainText('assisted');
});

test('a pasted position opens for study, and a typed game ID for play', async ({ page }) => {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await paste(page, '3x2x1\n1HH\n1HH\n');
  await expectState(page, 'study');
  await choose(page, 'Open a file');
  await page.getByRole('textbox').fill('4x4:0,0,u0003');
  await page.keyboard.press('Enter');
  await expect(cells(page)).toHaveCount(16);
});
