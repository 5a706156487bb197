import { expect, test } from '@playwright/test';
import {
  cell,
  clock,
  expectState,
  message,
  minesLeft,
  readBoard,
  startGame,
} from './support/player.ts';

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

/** Real touches, sent through the browser's own input pipeline. */
async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  /** `timestamp` is in seconds. Without it, each touch happens when it is sent. */
  const at = (timestamp) => {
    const touch =
      (type) =>
      (...touchPoints) =>
        browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    return { down: touch('touchStart'), move: touch('touchMove'), up: touch('touchEnd') };
  };
  return { ...at(undefined), at };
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

test('a tap acts once where mouse events follow it, as in Safari', async ({ page }) => {
  await page.addInitScript(() => (PointerEvent.prototype.preventDefault = () => {}));
  const game = await startGame(page);
  await mode(page, 'Flag');
  await cell(page, game.mines[0]).tap();
  await cell(page, game.mines[1]).tap();
  await expect(minesLeft(page)).toHaveText('8');
  await expect(cell(page, game.mines[0])).toHaveAttribute('data-state', 'flag');

  await page.keyboard.press('F2');
  await expect(message(page)).toContainText('Touch and hold to dig');
});

test('turning the phone ends a held touch', async ({ page }) => {
  await page.clock.install();
  const game = await startGame(page);
  const finger = await fingers(page);
  await page.clock.pauseAt(Date.now() + 10_000);
  await finger.down(await centre(cell(page, game.mines[0])));
  await page.setViewportSize({ width: 760, height: 390 });
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
  await page.clock.runFor(1000);
  await finger.up();
  expect(await readBoard(page)).toEqual(game.cells);
});

test('a tap digs; in flag mode it flags, up to the win; a flag is never dug', async ({ page }) => {
  const game = await startGame(page);
  const safe = game.cells.findIndex((shown, at) => shown === 'hidden' && !game.mines.includes(at));
  const [first, ...others] = game.mines.map((mine) => cell(page, mine));
  await cell(page, safe).tap();
  await expect(cell(page, safe)).toHaveAttribute('data-state', 'open');
  await mode(page, 'Flag');
  await first.tap();
  await mode(page, 'Dig');
  await first.tap();
  await expect(first).toHaveText('F');
  await mode(page, 'Flag');
  for (const mine of others) await mine.tap();
  await expect(message(page)).toContainText('You won');
});

test('flag mode survives a reload; then a hold digs and a tap on a number chords', async ({
  page,
}) => {
  const game = await startGame(page);
  const finger = await fingers(page);
  await mode(page, 'Flag');
  await page.waitForTimeout(200);
  await page.reload();
  for (const mine of game.mines.slice(0, -1)) await cell(page, mine).tap();
  await expect(minesLeft(page)).toHaveText('1');

  const safe = game.cells.findLastIndex(
    (shown, at) => shown === 'hidden' && !game.mines.includes(at),
  );
  await finger.down(await centre(cell(page, safe)));
  await expect(cell(page, safe)).toHaveAttribute('data-state', 'open');
  await finger.up();

  const open = async () => (await readBoard(page)).filter(Number.isInteger).length;
  const before = await open();
  for (const [at, shown] of game.cells.entries()) if (shown > 0) await cell(page, at).tap();
  expect(await open()).toBeGreaterThan(before);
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

test('a pinch and the buttons zoom, down to the whole board, and mark nothing', async ({
  page,
}) => {
  const game = await startGame(page, 'senior');
  const finger = await fingers(page);
  const pair = (gap) => [-gap, gap].map((offset) => ({ x: 195 + offset, y: 400 }));
  expect(await side(page)).toBe(24);
  await finger.down(...pair(40));
  for (const gap of [50, 60, 70, 80]) await finger.move(...pair(gap));
  await finger.up();
  await expect.poll(() => side(page)).toBeGreaterThan(40);
  for (let taps = 0; taps < 7; taps++) await page.getByRole('button', { name: 'Zoom out' }).tap();
  for (const corner of [0, 575]) await expect(cell(page, corner)).toBeInViewport({ ratio: 1 });
  expect(await side(page)).toBeGreaterThanOrEqual(15);
  expect(await readBoard(page)).toEqual(game.cells);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('a touch that stops a glide digs nothing; zoom and Resume keep the place', async ({
  page,
}) => {
  const game = await startGame(page, 'senior');
  const finger = await fingers(page);
  const zoomIn = () => page.getByRole('button', { name: 'Zoom in' }).tap();
  for (let taps = 0; taps < 6; taps++) await zoomIn();
  const from = { x: 340, y: 400 };
  // Given times make the swipe fast however slowly its events are delivered.
  const started = Date.now() / 1000;
  await finger.at(started).down(from);
  for (const step of [1, 2, 3, 4])
    await finger.at(started + step / 100).move({ ...from, x: 340 - 30 * step });
  await finger.at(started + 0.045).up();
  await expect.poll(async () => (await cell(page, 0).boundingBox()).x).toBeLessThan(-150);
  // The page hears of a scroll only with its next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const stop = { x: 340, y: 540 };
  await finger.at(started + 0.1).down(stop);
  await finger.at(started + 0.15).up();
  const stateAt = ({ x, y }) =>
    document.elementFromPoint(x, y).closest('[role=gridcell]').dataset.state;
  expect(await readBoard(page)).toEqual(game.cells);
  expect(await page.evaluate(stateAt, stop)).toBe('hidden');

  const columnInView = async () => {
    const { x, width } = await cell(page, 0).boundingBox();
    return (195 - x) / width;
  };
  const before = await columnInView();
  await zoomIn();
  await page.keyboard.press('p');
  await page.locator('.mw-resume').tap();
  expect(await columnInView()).toBeCloseTo(before, 0);
});

test('a double tap on Resume digs nothing, nor does a tap beside a second finger', async ({
  page,
}) => {
  const game = await startGame(page, 'medium');
  const finger = await fingers(page);
  await page.keyboard.press('p');
  const resume = await centre(page.locator('.mw-resume'));
  const started = Date.now() / 1000;
  for (const after of [0, 0.2]) {
    await finger.at(started + after).down(resume);
    await finger.at(started + after + 0.05).up();
    await expect(page.locator('.mw-resume')).toBeHidden();
  }
  const last = await centre(cell(page, 255));
  const elsewhere = await centre(message(page));
  // Sent together, so that a slow machine cannot make a long press of the first.
  await Promise.all([finger.down(last), finger.down(last, elsewhere)]);
  await finger.up();
  expect(await readBoard(page)).toEqual(game.cells);
});

test('Expert stands upright, "Fit my screen" needs no panning, and a tap outside closes the menu', async ({
  page,
}) => {
  const choose = async (name) => {
    await page.keyboard.press('c');
    await page.getByRole('button', { name }).tap();
    await expectState(page, 'playing');
  };
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await choose('Expert');
  const [first, second] = [await centre(cell(page, 0)), await centre(cell(page, 1))];
  expect(second).toEqual({ x: first.x + 24, y: first.y });
  // A screen reader's rows are those that the arrows move through.
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('row').nth(1).getByRole('gridcell').first()).toBeFocused();

  // Turning the phone keeps the place in view.
  await page.keyboard.press('Control+End');
  for (const [width, height] of [
    [760, 390],
    [390, 760],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('grid')).toHaveAccessibleName(
      width > height ? /30 columns/ : /16 columns/,
    );
    await expect(cell(page, 479)).toBeInViewport({ ratio: 0.9 });
  }

  await page.keyboard.press('Escape');
  await page.keyboard.press('y');
  await choose('Fit my screen');
  for (const corner of [0, -1]) await expect(cell(page, corner)).toBeInViewport({ ratio: 1 });
  expect(await side(page)).toBeGreaterThanOrEqual(36);

  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.touchscreen.tap(4, 700);
  await expect(page.getByRole('dialog')).toBeHidden();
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

test('with text at 200 %, the switch is in view and Learn is no wider than the screen', async ({
  page,
}) => {
  await startGame(page, 'senior');
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await expect(page.getByRole('button', { name: 'Flag on tap' })).toBeInViewport({ ratio: 0.9 });

  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Learn' }).tap();
  const overflow = () =>
    page.locator('.learn').evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  const skills = page.getByRole('button', { name: /^Your skills/ });
  await skills.waitFor();
  expect(await overflow()).toBe(0);
  await skills.tap();
  await page.getByRole('table').waitFor();
  expect(await overflow()).toBe(0);
});
