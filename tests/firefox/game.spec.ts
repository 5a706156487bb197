import { expect, test } from '@playwright/test';
import * as player from '../e2e/support/player.ts';

const { cell, message } = player;

test('a whole game: a hint, a loss, its review, an undo and the win', async ({ page }) => {
  const game = await player.startGame(page);
  expect(await player.readBoard(page)).toEqual(game.cells);
  const { width, height } = await cell(page, 63).boundingBox();
  expect([width > 40, height]).toEqual([true, width]);

  await page.keyboard.press('h');
  await expect(page.locator('[data-mark]').first()).toBeVisible();
  await cell(page, game.mines[0]).click();
  await player.expectState(page, 'confirmRestart');
  await page.keyboard.press('v');
  await expect(message(page)).toContainText(/Avoidable|Bad luck/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('u');
  await player.winByFlags(page, game);
  await expect(message(page)).toContainText('You won');
  await page.keyboard.press('y');
  await player.expectState(page, 'gradeSelect');
});
