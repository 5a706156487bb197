import { expect, test } from '@playwright/test';
import { cell, lose, root, startGame } from './support/player.ts';

const resize = (page, width, height) =>
  root(page).evaluate((game, size) => Object.assign(game.style, size), {
    width: `${width}px`,
    height: `${height}px`,
    flex: 'none',
  });

const side = async (page) => (await cell(page, 0).boundingBox()).width;

async function expectWhole(page, what) {
  const [box, grid] = [await root(page).boundingBox(), await page.getByRole('grid').boundingBox()];
  const pans = await page
    .locator('.mw-pane')
    .evaluate(
      (pane) => pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight,
    );
  const isInside =
    grid.x + grid.width <= box.x + box.width && grid.y + grid.height <= box.y + box.height;
  expect({ pans, isInside }, what).toEqual({ pans: false, isInside: true });
}

/** Each box, and the least size that Junior's cells have in it. */
const BOXES = [
  [280, 320, 22],
  [384, 384, 30],
  [560, 320, 24],
  [320, 568, 32],
  [700, 520, 36],
];

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'with touch' : 'with a mouse', () => {
    test.use({ hasTouch, isMobile: hasTouch });

    test('the box alone decides the layout, and Junior is whole in it', async ({ page }) => {
      const game = await startGame(page);
      for (const [width, height, least] of BOXES) {
        await resize(page, width, height);
        const sides = new Set();
        for (const window of [
          { width: 720, height: 580 },
          { width: 900, height: 1400 },
        ]) {
          await page.setViewportSize(window);
          await expectWhole(page, `${width} × ${height}`);
          sides.add(await side(page));
        }
        expect(sides.size).toBe(1);
        expect([...sides][0], `${width} × ${height}`).toBeGreaterThanOrEqual(least);
      }

      await lose(page, game);
      for (const [width, height] of BOXES) {
        await resize(page, width, height);
        await expectWhole(page, `the result in ${width} × ${height}`);
        await page.getByRole('button', { name: 'Yes' }).click({ trial: true });
      }
    });
  });
}

test('Expert is centred at 1280 px', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Other sizes' }).click();
  await page.getByRole('button', { name: 'Expert' }).click();
  const { x, width } = await page.getByRole('grid').boundingBox();
  expect(Math.abs(x + width / 2 - 640)).toBeLessThanOrEqual(1);
});
