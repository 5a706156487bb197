import { expect, test } from '@playwright/test';
import { mineProbabilities } from 'minewise/solver';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cellsOf } from './host.ts';

let server;
test.afterEach(() => server?.kill());

test('the contest is played to a win, through a reload and a bad move, and tells no mine', async ({
  page,
}) => {
  const env = { ...process.env, PORT: '0' };
  server = spawn(process.execPath, ['contest/server.js'], { cwd: process.env.HOST_FOLDER, env });
  const address = String(await once(server.stdout, 'data')).trim();

  // The browser's own request for an icon must not make the visitor another player.
  const icon = await page.request.get(`${address}favicon.ico`);
  expect([icon.status(), icon.headers()['set-cookie']]).toEqual([404, undefined]);

  const views = [];
  const answered = async (act) => {
    const [response] = await Promise.all([page.waitForResponse(/api/), act()]);
    views.push(await response.json());
    return views.at(-1);
  };
  const safeCell = ({ position }) => mineProbabilities(position).probabilities.indexOf(0);

  let view = await answered(() => page.goto(address));
  const mine = mineProbabilities(view.position).probabilities.findIndex((risk) => risk > 0);
  view = await answered(() => cellsOf(page).nth(mine).click({ button: 'right' }));
  await expect(page.locator('[data-part=mines-left]')).toHaveText('41');

  const reloaded = await answered(() => page.reload());
  expect(reloaded.position).toEqual(view.position);
  expect(reloaded.elapsedMs).toBeGreaterThan(view.elapsedMs);
  view = await answered(() => cellsOf(page).nth(mine).click({ button: 'right' }));

  const move = (data) => page.request.post(`${address}api/move`, { data });
  const refusal = await move({ type: 'dig', cell: 256 });
  expect([refusal.status(), (await refusal.json()).error]).toEqual([
    400,
    expect.stringMatching(/0 to 255, not 256/),
  ]);
  expect((await move('not a move')).status()).toBe(400);

  // A click digs the first safe cell, and the rest go straight to the server.
  view = await answered(() => cellsOf(page).nth(safeCell(view)).click());
  while (view.status === 'playing') {
    view = await (await move({ type: 'dig', cell: safeCell(view) })).json();
    views.push(view);
  }
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('You won.');

  for (const { position, status, elapsedMs: _, ...more } of views.slice(0, -1)) {
    const { cells, ...size } = position;
    expect([size, status, more]).toEqual([{ width: 16, height: 16, mineCount: 42 }, 'playing', {}]);
    const covered = cells.filter((shown, cell) => typeof shown !== 'number' && cell !== mine);
    expect(new Set(covered)).toEqual(new Set(['hidden']));
  }
});
