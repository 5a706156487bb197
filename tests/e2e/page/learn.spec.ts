import { expect, test } from '@playwright/test';
import { createGame } from 'minewise/core';
import { makeLink } from 'minewise/formats';
import { explain, makePuzzle, mineProbabilities } from 'minewise/solver';
import { makePuzzleLink } from '../../../src/formats/puzzle-link.ts';
import { layoutOf } from '../../pictures.ts';
import { axe } from '../support/axe.ts';
import { clock, expectState, message, root, startGame } from '../support/player.ts';
import { close, dialog, paste, press } from './visitor.ts';

const learn = (page) => page.locator('[data-part=learn]');
const words = (page) => page.locator('[data-part=learn-message]');
const cells = (page) => learn(page).getByRole('gridcell');
const button = (page, name) => learn(page).getByRole('button', { name, exact: true });

/** What a player sees: the cells, the counter and the cursor. */
const look = (page) =>
  learn(page).evaluate((view) => {
    const all = [...view.querySelectorAll('[role=gridcell]')].map(({ dataset }) => dataset);
    const cells = all.map(({ state, digit }) => (state === 'open' ? Number(digit) : state));
    const height = view.querySelectorAll('[role=row]').length;
    const left = parseInt(view.querySelector('.learn-counter').textContent);
    const mineCount = left + cells.filter((cell) => cell === 'flag').length;
    const isSolved = view.querySelector('[data-primary]') !== null;
    const cursor = all.findIndex((cell) => 'cursor' in cell);
    return { width: cells.length / height, height, mineCount, cells, cursor, isSolved };
  });

/** Plays the first course by logic alone, through the given ways to move and to go on. */
async function playFirstCourse(page, { move, next }) {
  await expect(words(page)).toContainText('2 mines touch this cell');
  for (let step = 2; step <= 7; step++) {
    await next();
    await expect(learn(page)).toContainText(`${step} of 7`);
    for (let seen = await look(page); !seen.isSolved; seen = await look(page)) {
      const proof = explain(seen, { near: seen.cursor });
      const unflagged = [...proof.known, ...proof.mines].find((at) => seen.cells[at] === 'hidden');
      await move(seen, unflagged ?? proof.safe[0], unflagged === undefined ? 'dig' : 'flag');
    }
  }
  await expect(words(page)).toHaveText('You won your first game!');
}

test('the first course is won by keyboard, and leads to a Junior game', async ({ page }) => {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await page.keyboard.press('l');
  await expect(learn(page).getByRole('button', { name: /^First steps/ })).toBeFocused();
  expect((await axe(page).analyze()).violations).toEqual([]);
  await page.keyboard.press('Enter');
  await playFirstCourse(page, {
    async next() {
      // The first step asks for no move, so focus stays on its board.
      if (
        await page.locator('.learn-title', { hasText: /^A number counts the mines/ }).isVisible()
      ) {
        await expect(cells(page).nth(9)).toBeFocused();
        await page.keyboard.press('Tab');
      }
      await expect(button(page, 'Next')).toBeFocused();
      await page.keyboard.press('Enter');
    },
    async move({ width, cursor }, cell, type) {
      const across = (cell % width) - (cursor % width);
      const down = Math.floor(cell / width) - Math.floor(cursor / width);
      const keys = [
        ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
        ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
        type === 'dig' ? 'Space' : 'f',
      ];
      for (const key of keys) await page.keyboard.press(key);
    },
  });
  await page.keyboard.press('Enter');
  await expectState(page, 'playing');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-minewise] [data-state=open]').first()).toBeVisible();
});

test('the first lesson’s button stays under the mouse that presses it', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: /^Learn/ }).click();
  await expect(learn(page).getByRole('button', { name: /^First steps/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Next').click({ delay: 50 });
  await expect(learn(page)).toContainText('2 of 7');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test('the first course is won by touch, and is then marked as done', async ({ page }) => {
    const tap = async (target) => {
      const { x, y, width, height } = await target.boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    await page.goto('./');
    await page.getByRole('button', { name: /^Learn/ }).tap();
    await learn(page)
      .getByRole('button', { name: /^First steps/ })
      .tap();
    await cells(page).nth(9).tap();
    await playFirstCourse(page, {
      next: () => button(page, 'Next').tap(),
      async move(_, cell, type) {
        await tap(button(page, type === 'dig' ? 'Dig' : 'Flag'));
        await tap(cells(page).nth(cell));
      },
    });
    await button(page, 'Back').tap();
    await expect(button(page, 'Lesson: First steps. Done')).toBeVisible();
    await expect(learn(page).getByRole('button', { name: /^Today’s set/ })).toBeFocused();
  });

  test('a tap on the mine that a puzzle asks for flags it', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('button', { name: /^Learn/ }).tap();
    // Not by a tap: one on a cell in the same place would be taken for its second half.
    await button(page, 'Practise: All mines').press('Enter');
    await expect(words(page)).toContainText('Find a mine');
    const position = await look(page);
    const { probabilities } = mineProbabilities(position);
    const mine = position.cells.findIndex(
      (shown, at) => shown === 'hidden' && probabilities[at] === 1,
    );
    await cells(page).nth(mine).tap();
    await expect(cells(page).nth(mine)).toHaveAttribute('data-state', 'flag');
    await expect(words(page)).toContainText(/Solved|another/);
  });
});

test('a puzzle opened over a game survives a reload and a link, and the game waits', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await startGame(page, 'senior');
  await page.getByRole('button', { name: 'Menu' }).click();
  await press(page, 'Learn');
  await button(page, 'Practise: Hole').click();
  await expect(words(page)).toContainText('Find a safe cell');
  const [puzzle, time] = [await look(page), await clock(page).textContent()];

  await page.reload();
  await button(page, 'Copy link').click();
  expect((await look(page)).cells).toEqual(puzzle.cells);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await expect(message(page)).toContainText('Paused');
  await expect(clock(page)).toHaveText(time);

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(words(friend)).toContainText('Find a safe cell');
  expect((await look(friend)).cells).toEqual(puzzle.cells);
});

test('the browser’s Back and Forward go between Learn and the game', async ({ page }) => {
  await page.goto('./');
  await root(page).press('l');
  await expect(learn(page)).toBeVisible();
  await page.reload();
  await expect(learn(page)).toBeVisible();
  await learn(page)
    .getByRole('button', { name: /^Your skills/ })
    .click();
  await button(page, 'Hole').click();
  await expect(words(page)).toContainText('Find a safe cell');
  for (const screen of ['skills', 'home']) {
    await page.goBack();
    await expect(learn(page)).toHaveAttribute('data-screen', screen);
  }
  await page.goBack();
  await expect(root(page)).toBeVisible();
  await page.goForward();
  await button(page, 'Back').click();
  await expect(root(page)).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
});

test('a paste that is refused leads back to the same puzzle, and a board opens', async ({
  page,
}) => {
  await page.goto('./');
  await root(page).press('l');
  await button(page, 'Practise: Hole').click();
  await expect(words(page)).toContainText('Find a safe cell');
  const { cells: puzzle } = await look(page);
  await paste(page, 'a shopping list');
  await expect(dialog(page)).toBeVisible();
  await close(page);
  await expect(words(page)).toContainText('Find a safe cell');
  expect((await look(page)).cells).toEqual(puzzle);
  await expect(learn(page).locator('[data-cursor]')).toBeFocused();

  await paste(page, '4x4:0,0,u0012');
  await expect(learn(page)).toHaveCount(0);
  await expect(message(page)).toContainText('Open every safe cell');
});

test('a puzzle that is opened over the menu or the help can be played', async ({ page }) => {
  const link = makePuzzleLink(makePuzzle({ technique: '1-1', seed: 1 }));
  await page.goto('./');
  await page.getByRole('button', { name: 'Menu' }).click();
  await paste(page, `${page.url()}#${link}`);
  await button(page, 'Show me').click();
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await root(page).press('?');
  await expect(dialog(page)).toBeVisible();
  await page.evaluate((link) => (location.hash = link), link);
  await expect(learn(page).locator('[data-cursor]')).toBeFocused();
  await button(page, 'Show me').click();
});

test('today’s set ends in a summary, and a proof is stepped by keys in any layout', async ({
  page,
}) => {
  await page.goto('./');
  await root(page).press('l');
  await learn(page)
    .getByRole('button', { name: /^Today’s set/ })
    .click();
  for (let step = 1; step <= 10; step++) {
    await expect(learn(page).locator('.learn-caption')).toHaveText(`${step} of 10`);
    // The cursor begins where a blind key does nothing.
    await page.keyboard.press('Space');
    const seen = await look(page);
    const seeksMine = (await words(page).textContent()).includes('Find a mine');
    const cell = mineProbabilities(seen).probabilities.findIndex(
      (risk, at) => risk === Number(seeksMine) && seen.cells[at] === 'hidden',
    );
    await cells(page)
      .nth(cell)
      .click({ button: seeksMine ? 'right' : 'left' });
    await expect(words(page)).toContainText('Solved.');
    await page.keyboard.press('Enter');
  }
  await expect(learn(page)).toContainText('10 of 10 found');
  await expect(learn(page)).toContainText(/Puzzle rating: 800 → 1\d{3}/);
  expect((await axe(page).analyze()).violations).toEqual([]);

  await page.keyboard.press('Escape');
  await button(page, 'Lesson: Corner').click();
  await expect(words(page)).toContainText('The proof takes 3 steps');
  await page.keyboard.press(']');
  await expect(words(page)).toContainText('So the cells that');
  await page.locator(':focus').dispatchEvent('keydown', { key: 'б', code: 'Comma', bubbles: true });
  await expect(words(page)).toContainText('The proof takes 3 steps');
});

test('a technique in a hint opens its lesson, and Back returns to the game', async ({ page }) => {
  const game = createGame({ ...layoutOf('..*.. .*.*. ..... .....'), firstCell: 17 });
  await page.goto(`./#${makeLink(game, { kind: 'board' })}`);
  await expect(message(page)).toContainText('Dig the marked cell');
  for (const key of ['Space', 'h']) await page.keyboard.press(key);
  await root(page)
    .getByRole('button', { name: /1-1|1-2/ })
    .click();
  await expect(learn(page).getByRole('heading', { name: /^1-[12]/ })).toBeVisible();
  await expect(words(page)).toBeVisible();
  await page.goBack();
  await expect(learn(page)).toHaveCount(0);
  await expect(root(page).getByRole('button', { name: /1-1|1-2/ })).toBeVisible();
});
