import { expect, test } from '@playwright/test';
import { prepareOutage } from './support/network.ts';
import * as player from './support/player.ts';

const { cell, expectState, message, readBoard } = player;

async function chooseNoGuess(page) {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await page.keyboard.press('g');
}

test('following the hints wins a no-guess board, with the solver in a worker', async ({ page }) => {
  await chooseNoGuess(page);
  await page.keyboard.press('j');
  expect(page.workers()).toHaveLength(0);
  await cell(page, 27).click();
  await expect(cell(page, 27)).toHaveAttribute('data-state', 'open');
  expect(page.workers()).toHaveLength(1);

  while (!/You won/.test(await message(page).textContent())) {
    await page.keyboard.press('h');
    await page.keyboard.press('h');
    const answer = page.locator('[data-mark=safe], [data-mark=mine]').first();
    await answer.click({
      button: (await answer.getAttribute('data-mark')) === 'safe' ? 'left' : 'right',
    });
  }
  await expect(message(page)).toContainText('Assisted');
});

test('on a phone, all of a proof can be read, with its cells in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.startGame(page, 'senior');
  await page.keyboard.press('h');
  await page.keyboard.press('h');
  const conclusion = page.locator('[data-role=conclusion]').last();
  const next = page.getByRole('button', { name: /Read on|Next step/ });
  await expect(page.locator('.mw-proof')).toBeVisible();
  while (await next.isVisible()) await next.click();
  await expect(conclusion).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('[data-mark=clue]').first()).toBeInViewport({ ratio: 0.9 });
});

test('the odds lie over every covered cell, and follow the game', async ({ page }) => {
  const game = await player.startGame(page, 'medium');
  await page.keyboard.press('o');
  const covered = (board) => board.filter((shown) => shown === 'hidden').length;
  await expect(page.locator('[data-odds]')).toHaveCount(covered(game.cells));
  await page.locator('[data-odds="0"]').first().click();
  await expect(page.locator('[data-odds]')).toHaveCount(covered(await readBoard(page)));
  await expectState(page, 'playing');
});

test('a long search shows its progress, and Esc stops it', async ({ page }) => {
  await chooseNoGuess(page);
  await player.chooseSize(page, { width: 100, height: 100, mineCount: 7000 });
  await page.keyboard.press('Space');
  await expect(message(page)).toContainText('Finding a no-guess board');
  await expect(page.locator('progress')).toBeAttached();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(message(page)).toContainText('Dig anywhere');
  await expect(page.locator('progress')).toHaveCount(0);
});

test('where no board can avoid a guess, the player is told and chooses', async ({ page }) => {
  await chooseNoGuess(page);
  await player.chooseSize(page, { width: 2, height: 2, mineCount: 2 });
  await page.keyboard.press('Space');
  await expect(message(page)).toContainText('no guess-free board');
  await page.getByRole('button', { name: 'Play with guessing' }).click();
  await expect(cell(page, 0)).toHaveAttribute('data-state', 'open');
  await expect(player.root(page)).not.toContainText('No-guess');
});

test('a lost game is reviewed by keyboard and pointer, through a visit to the settings', async ({
  page,
}) => {
  const game = await player.startGame(page, 'medium');
  await player.pressAt(page, game, 255, 'q');
  await player.lose(page, game);
  await page.keyboard.press('v');
  await expect(message(page)).toContainText(/Avoidable|Bad luck|poor guess/);
  const timeline = page.getByRole('slider');
  await expect(timeline).toBeFocused();
  await expect(page.locator('progress')).toHaveCount(0);
  await expect(timeline).toHaveValue('2');
  await page.keyboard.press('Home');
  expect(new Set(await readBoard(page))).toEqual(new Set(['hidden']));
  await page.getByRole('button', { name: 'Next move' }).click();
  expect(await readBoard(page)).toEqual(game.cells);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Language').selectOption('中文');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: '关键时刻' })).toBeVisible();
  await expect(message(page)).not.toContainText(/本可避免|运气不好|猜得不好/);
  await page.keyboard.press('o');
  await expect(page.locator('[data-odds]').first()).toBeVisible();
  await page.keyboard.press('Space');
  await expect(timeline).toHaveValue('3');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('c');
  await expectState(page, 'playing');
  await expect(page.locator('[data-cursor]')).toBeFocused();
});

test('a solver that cannot be fetched is reported, and the game goes on', async ({ page }) => {
  const startOutage = await prepareOutage(page);
  const game = await player.startGame(page);
  startOutage();
  await page.keyboard.press('h');
  await expect(message(page)).toContainText('The solver could not run');
  await player.winByFlags(page, game);
});
