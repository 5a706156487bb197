import { expect, test } from '@playwright/test';
import { cell, clock, message, minesLeft, readBoard, startGame } from './support/player.ts';

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

/** Real touches, sent through the browser's own input pipeline. */
async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  const touch =
    (type) =>
    (...touchPoints) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: touch('touchStart'), move: touch('touchMove'), up: touch('touchEnd') };
}

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const side = async (page) => (await cell(page, 0).boundingBox()).width;
const mode = (page, name) => page.getByRole('button', { name: `${name} on tap` }).tap();

test('a long press flags once, before release, and the release digs nothing', async ({ page }) => {
  const game = await startGame(page);
  const finger = await fingers(page);
  const mine = cell(page, game.mines[0]);
  for (const state of ['flag', 'hidden']) {
    await finger.down(await centre(mine));
    await expect(mine).toHaveAttribute('data-state', state);
    await finger.up();
  }
  expect(await readBoard(page)).toEqual(game.cells);
});

test('a tap digs; in flag mode it flags, up to the win; a flag is never dug', async ({ page }) => {
  const game = await startGame(page);
  const safe = game.cells.findIndex((shown, at) => shown === 'hidden' && !game.mines.includes(at));
  const [first, ...others] = game.mines.map((mine) => cell(page, mine));
  await cell(page, safe).tap();
  await expect(cell(page, safe)).toHaveAttribute('data-state', 'open');
  await mode(page, 'Question');
  await first.tap();
  await expect(first).toHaveText('?');
  await mode(page, 'Flag');
  await first.tap();
  await mode(page, 'Dig');
  await first.tap();
  await expect(first).toHaveText('F');
  await mode(page, 'Flag');
  for (const mine of others) await mine.tap();
  await expect(message(page)).toContainText('You won');
});

test('in flag mode a tap on a satisfied number chords', async ({ page }) => {
  const game = await startGame(page);
  await mode(page, 'Flag');
  for (const mine of game.mines.slice(0, -1)) await cell(page, mine).tap();
  for (const [at, shown] of game.cells.entries()) if (shown > 0) await cell(page, at).tap();
  const open = (board) => board.filter(Number.isInteger).length;
  expect(open(await readBoard(page))).toBeGreaterThan(open(game.cells));
});

test('a drag pans the board and marks nothing, however long it is held', async ({ page }) => {
  const game = await startGame(page, 'senior');
  const finger = await fingers(page);
  const start = await centre(cell(page, 12 * 24 + 12));
  await Promise.all([
    finger.down(start),
    ...[20, 30, 60].map((moved) => finger.move({ ...start, x: start.x - moved })),
  ]);
  await page.waitForTimeout(800);
  await finger.up();
  await expect.poll(async () => (await cell(page, 0).boundingBox()).x).toBeLessThan(-10);
  expect(await readBoard(page)).toEqual(game.cells);
});

test('a pinch and the buttons zoom, never below 24 px, and mark nothing', async ({ page }) => {
  const game = await startGame(page, 'senior');
  const finger = await fingers(page);
  const pair = (gap) => [-gap, gap].map((offset) => ({ x: 195 + offset, y: 400 }));
  expect(await side(page)).toBe(24);
  await page.waitForLoadState('networkidle');
  await finger.down(...pair(40));
  for (const gap of [50, 60, 70, 80]) await finger.move(...pair(gap));
  await finger.up();
  await expect.poll(() => side(page)).toBeGreaterThan(40);
  for (let taps = 0; taps < 5; taps++) await page.getByRole('button', { name: 'Zoom out' }).tap();
  expect([await side(page), await readBoard(page)]).toEqual([24, game.cells]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

for (const [way, viewport] of Object.entries({
  upright: { width: 390, height: 760 },
  sideways: { width: 760, height: 390 },
})) {
  test(`held ${way}, the board pans while all else stays in view`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await startGame(page, 'senior');
    await page.keyboard.press('Control+End');
    const flagMode = page.getByRole('button', { name: 'Flag on tap' });
    for (const part of [cell(page, 575), message(page), minesLeft(page), clock(page), flagMode]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
    expect(await side(page)).toBe(24);
  });
}
