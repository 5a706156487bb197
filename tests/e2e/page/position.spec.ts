import { expect, test } from '@playwright/test';
import { axe } from '../support/axe.ts';
import { expectState, message } from '../support/player.ts';
import { choose, close, dialog, paste, press } from './visitor.ts';

const entered = (page, index) => dialog(page).getByRole('gridcell').nth(index);

async function expectText(page, text) {
  await page.getByRole('button', { name: 'Send this position' }).click();
  await expect(page.getByRole('textbox', { name: 'as text' })).toHaveValue(text);
}

test('a pasted grid has its slip and its total pointed out before the editor closes', async ({
  page,
}) => {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await paste(page, '????\n1118\n');
  await expect(dialog(page)).toContainText('cannot be right: row 2, column 4');
  await expect(entered(page, 7)).toHaveAccessibleName(/cannot be satisfied/);
  expect((await axe(page).include('dialog').analyze()).violations).toEqual([]);

  await entered(page, 7).click();
  await expect(entered(page, 7)).toHaveAccessibleName(/^8/);
  await dialog(page).getByRole('button', { name: '1', exact: true }).click();
  await page.getByLabel('Mines in all').fill('1');
  await press(page, 'Find a move');
  await expect(dialog(page)).toContainText('total is too low');
  await expect(page.getByLabel('Mines in all')).toBeFocused();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2\n');
  await expectState(page, 'study');
  await expectText(page, '4x2x2\nHHHH\n1111\n');
});

test('an unclear symbol is asked about, and a side can go on', async ({ page }) => {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await paste(page, '3x3x2\n###\n#21\n#1.');
  await press(page, 'Find a move');
  await page.getByRole('group', { name: 'What does “.”' }).getByText('Empty').click();
  await press(page, 'Left: Edge');
  await press(page, 'Show odds');
  await expect(page.getByRole('gridcell', { name: 'out of view' })).toHaveCount(3);
  await expectText(page, '4x3x2\n~HHH\n~H21\n~H10\n');
});

test('a grid with no total has no walls until the player gives them', async ({ page }) => {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await paste(page, '???\n11?');
  await press(page, 'Find a move');
  await expect(message(page)).toContainText('guess');

  await page.getByRole('button', { name: 'Edit' }).click();
  for (const side of ['Left', 'Bottom']) await press(page, `${side}: Goes on`);
  await press(page, 'Find a move');
  await expect(message(page)).toContainText('2 safe cells');
});

test('a position is typed and dragged, and outlasts resizing, Clear and a reload', async ({
  page,
}) => {
  await page.goto('./');
  await choose(page, 'Stuck in another game?');
  await page.getByLabel('Width').fill('3');
  await page.getByLabel('Height').fill('3');
  await page.getByLabel('Mines in all').fill('1');
  await entered(page, 0).focus();
  await page.keyboard.type(' fz');
  await expect(dialog(page)).toContainText('“z” is no cell');
  await page.keyboard.type('8');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\n888\n007');
  await page.keyboard.press('ControlOrMeta+z');
  await entered(page, 3).hover();
  await page.mouse.down();
  for (const index of [3, 4, 5]) await entered(page, index).hover({ position: { x: 5, y: 5 } });
  await page.mouse.up();
  for (const width of ['1', '3']) await page.getByLabel('Width').fill(width);
  await press(page, 'Clear');
  await press(page, 'Undo');

  await page.reload();
  await expect(entered(page, 8)).toHaveAccessibleName('covered');
  await press(page, 'Empty');
  await entered(page, 8).click();
  await close(page);
  await choose(page, 'Stuck in another game?');
  await press(page, 'Show odds');
  await expect(page.locator('[data-odds]')).toHaveCount(3);
  await expectText(page, '3x3x1\nHFH\n111\n000\n');
});
