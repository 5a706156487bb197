import { expect, test } from '@playwright/test';
import { around, cell, expectState, readBoard, root, startGame } from './support/player.ts';

test('buttons follow the pointer, and near misses and double clicks do no harm', async ({
  page,
}) => {
  const game = await startGame(page);
  const { mouse } = page;
  const minesAround = (at) => around(game, at).filter((next) => game.mines.includes(next));
  const covered = (at) => around(game, at).filter((next) => game.cells[next] === 'hidden');
  const one = game.cells.findIndex((shown, at) => shown === 1 && covered(at).length > 1);

  await test.step('flag, add the left button, slide to the number, release: it chords', async () => {
    await cell(page, minesAround(one)[0]).hover();
    await mouse.down({ button: 'right' });
    await mouse.down();
    await cell(page, one).hover();
    await mouse.up();
    await mouse.up({ button: 'right' });
    const board = await readBoard(page);
    expect(covered(one).filter((at) => typeof board[at] !== 'number')).toEqual(minesAround(one));
  });

  await test.step('a right click just beside the board opens no menu', async () => {
    await page.evaluate(() =>
      addEventListener('contextmenu', (event) =>
        (window.menus ??= []).push(!event.defaultPrevented),
      ),
    );
    const { x, y } = await cell(page, 32).boundingBox();
    for (const away of [10, 100]) await mouse.click(x - away, y, { button: 'right' });
    expect(await page.evaluate(() => window.menus)).toEqual([false, true]);
  });

  await test.step('a board with nothing to pan leaves the wheel to the page', async () => {
    await expect(page.locator('.mw-pane')).toHaveCSS('overscroll-behavior', 'auto');
  });

  await test.step('a held click may start beside the board, or leave it and return', async () => {
    const board = await readBoard(page);
    const safe = board.flatMap((shown, at) =>
      shown === 'hidden' && !game.mines.includes(at) ? at : [],
    );
    const [first, second] = safe.filter((at) => minesAround(at).length > 0);
    const { x, y } = await cell(page, 3).boundingBox();
    await page.keyboard.press('Control+a');
    await mouse.move(x + 5, y - 3);
    await mouse.down();
    await cell(page, first).hover();
    await mouse.up();
    await expect(cell(page, first)).toHaveAttribute('data-state', 'open');

    await page.keyboard.press('Control+a');
    await mouse.down();
    await mouse.move(5, 400, { steps: 3 });
    await cell(page, second).hover();
    await mouse.up();
    await expect(cell(page, second)).toHaveAttribute('data-state', 'open');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('with a still mouse, keys act on the cell pointed at after F2 and a scroll', async () => {
    await cell(page, 27).hover();
    for (const key of ['F2', 'f']) await page.keyboard.press(key);
    await expect(cell(page, 27)).toHaveAttribute('data-state', 'flag');

    for (let presses = 0; presses < 4; presses++) await page.keyboard.press('+');
    await mouse.wheel(0, 300);
    await expect(cell(page, 27)).not.toHaveAttribute('data-cursor');
    await expect(page.locator('[data-cursor]:hover')).toHaveCount(1);
  });

  await test.step('a double click on a grade deals a board and digs nothing', async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('y');
    await root(page).getByRole('button', { name: 'Medium' }).first().dblclick();
    await expectState(page, 'playing');
    expect(new Set(await readBoard(page))).toEqual(new Set(['hidden']));
  });
});
