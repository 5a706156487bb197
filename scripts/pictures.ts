// Takes the manual's pictures of the production page: `npm run pictures`.
import { createGame, GRADES, play, type Game } from 'minewise/core';
import { explain, makePuzzle } from 'minewise/solver';
import type { Page } from 'playwright-core';
import { makePuzzleLink } from '../src/formats/puzzle-link.ts';
import { showGame, withSite } from '../bench/browser/site.ts';

const pathOf = (name: string): string => `docs/images/${name}.png`;

const HIDDEN_CURSOR = '[data-cursor] { outline: none !important }';

/** A game that has been played until the next step needs two numbers. */
function stuckGame(grade: keyof typeof GRADES, seed: number): Game {
  let game = createGame({ ...GRADES[grade], seed });
  const move = (type: 'dig' | 'flag', cell: number): void => {
    game = play(game, { type, cell, ms: game.moves.length * 700 });
  };
  move('dig', (game.cells.length + game.width) / 2);
  for (let proof = explain(game); proof?.level === 1; proof = explain(game)) {
    if (game.status !== 'playing') throw new Error(`Seed ${seed} never needs two numbers.`);
    for (const cell of proof.mines) if (game.cells[cell] !== 'flag') move('flag', cell);
    for (const cell of proof.safe) move('dig', cell);
  }
  return game;
}

async function proof(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1200, height: 680 });
  await showGame(page, stuckGame('medium', 13), 'modern');
  await page.keyboard.press('h');
  await page.locator('[data-marked]').first().waitFor();
  await page.keyboard.press('h');
  await page.locator('[data-mark=safe]').first().waitFor();
  await page.screenshot({ path: pathOf('proof'), animations: 'disabled' });
}

async function puzzle(page: Page): Promise<void> {
  await page.setViewportSize({ width: 960, height: 560 });
  await page.goto(`./#${makePuzzleLink(makePuzzle({ technique: 'hole', seed: 1, side: 8 }))}`);
  await page.getByText('Find a safe cell').first().waitFor();
  await page.screenshot({ path: pathOf('puzzle'), animations: 'disabled' });
}

async function skins(newPage: () => Promise<Page>): Promise<void> {
  const images = [];
  for (const skin of ['classic', 'modern', 'bevel']) {
    const page = await newPage();
    await showGame(page, stuckGame('junior', 5), skin);
    images.push(await page.getByRole('grid').screenshot({ animations: 'disabled' }));
  }
  await sideBySide(await newPage(), 'skins', 280, images);
}

/** A crop of our own board, as the editor reads it, and the answer on a phone. */
async function screenshot(newPage: () => Promise<Page>): Promise<void> {
  const source = await newPage();
  await showGame(source, stuckGame('medium', 13), 'bevel');
  const board = await source.getByRole('grid').boundingBox();
  if (!board) throw new Error('The board is not drawn.');
  const side = board.width / GRADES.medium.width;
  const clip = {
    x: board.x + 0.7 * side,
    y: board.y + 7.7 * side,
    width: 8.6 * side,
    height: 7.6 * side,
  };
  const buffer = await source.screenshot({ clip, animations: 'disabled', style: HIDDEN_CURSOR });

  const phone = await newPage();
  await phone.setViewportSize({ width: 390, height: 740 });
  await phone.goto('./');
  await phone.getByRole('button', { name: 'Stuck in another game?' }).click();
  await phone.setInputFiles('[type=file]', { name: 'stuck.png', mimeType: 'image/png', buffer });
  await phone.getByRole('img', { name: 'Your screenshot' }).waitFor();
  await phone.waitForLoadState('networkidle');
  const read = await phone.screenshot({ animations: 'disabled' });
  await phone.getByRole('button', { name: 'Find a move' }).click();
  await phone.locator('[data-mark=safe]').first().waitFor();
  const answer = await phone.screenshot({ animations: 'disabled' });
  await sideBySide(await newPage(), 'screenshot', 390, [read, answer]);
}

async function sideBySide(page: Page, name: string, width: number, pngs: Buffer[]): Promise<void> {
  const images = pngs.map(
    (png) => `<img width="${width}" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await page.setContent(`<p style="display: inline-flex; gap: 24px">${images.join('')}</p>`);
  await page.locator('p').screenshot({ path: pathOf(name), omitBackground: true });
}

await withSite(async (newPage) => {
  await proof(await newPage());
  await puzzle(await newPage());
  await skins(newPage);
  await screenshot(newPage);
});
