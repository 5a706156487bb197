import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cellsOf, test } from './host.ts';

const RENDER = `
  import { renderToString } from 'react-dom/server';
  import { diagram, game } from './strict-page.js';
  console.log(JSON.stringify({ diagram: renderToString(diagram), game: renderToString(game) }));`;

async function serve(page) {
  const options = { cwd: process.env.HOST_FOLDER, encoding: 'utf8' };
  const markup = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', RENDER], options),
  );
  await page.route('**/favicon.ico', (route) => route.fulfill({ body: '' }));
  await page.route('**/strict.html', async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      headers: { 'content-type': 'text/html', 'content-security-policy': "default-src 'self'" },
      body: html.replace(/<div id="(\w+)">/g, (tag, id) => tag + markup[id]),
    });
  });
  await page.goto('strict.html');
}

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('a server’s diagram has its size under default-src self', async ({ page }) => {
    await serve(page);
    const box = await page.getByRole('table').boundingBox();
    expect(box).toMatchObject({ width: 5 * 44, height: 2 * 44 });
  });
});

test('a hydrated game has its size and plays under default-src self', async ({ page }) => {
  await serve(page);
  const game = page.getByRole('group', { name: 'Minesweeper' });
  expect((await game.getByRole('grid').boundingBox()).width).toBeGreaterThan(8 * 36);
  await expect(async () => {
    await cellsOf(game).first().click();
    await expect(cellsOf(game).first()).toHaveAttribute('data-state', 'open', { timeout: 500 });
  }).toPass();
  await page.keyboard.press('h');
  await expect(game.locator('[data-marked]').first()).toBeVisible();
});
