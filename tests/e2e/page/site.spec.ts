import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { cells, expectState, message, readBoard, root, startGame } from '../support/player.ts';
import { serveBuild } from '../support/serve.ts';
import { choose, close, expectRecords, lose, notice, press, visit } from './visitor.ts';

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('a game needs one script, is stored once the second has come, and tells no other origin', async ({
  page,
  baseURL,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  let arrive;
  const isLate = new Promise((resolve) => (arrive = resolve));
  await page.route(/assets\/(?!index-).*\.js$/, (route) => isLate.then(() => route.continue()));
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await lose(page, await startGame(page));

  arrive();
  await expectRecords(page, { Played: 1 });
  expect(fetched.filter((url) => !url.startsWith(baseURL) && !url.startsWith('blob:'))).toEqual([]);
});

test.describe('a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('sees no English while its texts load', async ({ page }) => {
    const asked = new Promise((resolve) => page.route('**/languages/zh-*', resolve));
    await page.goto('./', { waitUntil: 'commit' });
    const request = await asked;
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    await expect(page.locator('#page')).toBeEmpty();
    await request.continue();
    await expect(message(page)).toContainText('请选择级别');
    await expect(page).toHaveTitle(/扫雷/);
  });

  test('can play in English if they do not, and is told so', async ({ page }) => {
    await page.route('**/languages/zh-*', (route) => route.abort());
    await page.goto('./');
    await expect(notice(page)).toContainText('may have been updated');
    await page.keyboard.press('j');
    await expectState(page, 'playing');
  });
});

test('the inspector opens beside the game, and closing it hands back the keys', async ({
  page,
}) => {
  await startGame(page);
  const board = await readBoard(page);
  await page.goto('./?inspect');
  const panel = page.locator('#page > .inspector');
  await panel.getByRole('button', { name: 'Close' }).click();
  await expect(panel).toHaveCount(0);
  expect(page.url()).not.toContain('inspect');
  expect(await readBoard(page)).toEqual(board);
  await page.keyboard.press('Escape');
  await page.keyboard.press('y');
  // Choosing it again changes nothing.
  for (let time = 0; time < 2; time++) {
    await page.getByRole('button', { name: 'Menu' }).click();
    await press(page, 'Statechart');
    await expect(panel.locator('.inspector-present')).toContainText('gradeSelect');
  }
});

/** Makes a build differ in its code, and so in the names of its files. */
const markAsLater = {
  name: 'mark-as-later',
  transform: (code, id) =>
    id.endsWith('/app/main.tsx')
      ? `${code};document.documentElement.dataset.later = '';`
      : undefined,
};

/** Serves a build on a port of its own, where a test can replace it or take it down. */
async function mirror(baseURL) {
  const site = { build: baseURL };
  const server = createServer(async (request, response) => {
    const answer = await fetch(new URL(request.url, site.build));
    const type = answer.headers.get('content-type') ?? 'text/plain';
    const body = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { 'content-type': type, 'cache-control': 'no-store' });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = baseURL.replace(/:\d+/, `:${server.address().port}`);
  site.takeDown = () => server.close().closeAllConnections();
  return site;
}

const offline = test.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, provide) => {
    const site = await mirror(process.env.SITE_URL);
    await provide(site);
    site.takeDown();
  },
  laterBuild: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, provide) => {
      const { url, stop } = await serveBuild([markAsLater]);
      await provide(url);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
});

offline('after one game everything works with no server', async ({ page, context, site }) => {
  const game = await startGame(page);
  await controlled(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.takeDown();
  await page.close();

  const later = await visit(context, './?inspect');
  await expect(later.locator('.inspector')).toBeVisible();
  await later.locator('[data-cursor]').press('h');
  await expect(message(later)).toContainText(/Hint|Best guess/);
  await lose(later, game);
  await later.keyboard.press('v');
  await expect(later.getByRole('slider')).toBeVisible();
  await expectRecords(later, { Played: 1 });
  await close(later);
  await later.keyboard.press('Escape');
  await later.keyboard.press('y');
  await root(later).press('d');
  await expect(notice(later)).toContainText('Daily board');
  await expect(cells(later)).toHaveCount(256);
});

offline('a language that was chosen once works with no server', async ({ page, context, site }) => {
  await startGame(page);
  await controlled(page);
  await choose(page, 'Settings');
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(root(page)).toHaveAttribute('lang', /^de/);
  site.takeDown();
  await page.close();
  await expect(root(await visit(context, './'))).toHaveAttribute('lang', /^de/);
});

offline(
  'a reload leads to a new release, with the game and other apps’ caches intact',
  async ({ page, site, laterBuild }) => {
    await page.goto('./icon-192.png');
    const neighbour = `workbox-precache-v2-${site.url}neighbour/`;
    await page.evaluate((name) => caches.open(name).then(() => {}), neighbour);
    await startGame(page);
    const board = await readBoard(page);
    await controlled(page);
    site.build = laterBuild;
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-later');
    await expectState(page, 'playing');
    expect(await readBoard(page)).toEqual(board);
    expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
  },
);
