import { expect, test } from '@playwright/test';
import { prepareOutage } from '../support/network.ts';
import { makeSave } from 'minewise/formats';
import { cell, expectState, minesLeft, root, startGame } from '../support/player.ts';
import { choose, close, dialog, expectRecords, exported, finishedGame, flag } from './visitor.ts';
import { notice, press, putInDatabase, restore, visit, win } from './visitor.ts';

const unfinished = (seed) =>
  makeSave({ ...finishedGame(seed), moves: finishedGame(seed).moves.slice(0, 2) });

test('damaged and newer data is set aside unchanged, and the rest loads', async ({
  page,
  context,
}) => {
  const bad = {
    'minewise.settings': '{"version":2,"theme":"sepia"}',
    'minewise.unfinished.cut': '{"savedAt":9,"save":{"vers',
    'minewise.finished.game2': JSON.stringify({
      savedAt: 9,
      save: { ...unfinished(2), version: 2 },
    }),
  };
  const good = { 'minewise.unfinished.game1': JSON.stringify({ savedAt: 1, save: unfinished(1) }) };
  await page.goto('./');
  await page.evaluate((items) => Object.assign(localStorage, items), { ...bad, ...good });

  const next = await visit(context);
  await expect(minesLeft(next)).toHaveText('9');
  await expect(notice(next)).toContainText('set aside');
  const { setAside } = await exported(next);
  expect(Object.fromEntries(setAside.map(({ key, data }) => [key, data]))).toEqual(bad);
});

test('settings that the game refuses are set aside, and it starts', async ({ page }) => {
  const data = '{"version":1,"keymap":{"flag":["x"],"dig":["x"]}}';
  await page.goto('./');
  await expect(root(page)).not.toHaveAttribute('data-loading');
  await page.evaluate((data) => (localStorage['minewise.settings'] = data), data);
  await page.reload();
  await expect(notice(page)).toContainText('set aside');
  await page.keyboard.press('j');
  await expectState(page, 'playing');
  expect((await exported(page)).setAside).toEqual([{ key: 'minewise.settings', data }]);
});

test('in the history a damaged game is set aside, and a damaged summary is mended', async ({
  page,
}) => {
  await page.goto('./');
  await restore(page, [finishedGame(1), finishedGame(2)]);
  await putInDatabase(page, 'summaries', 'game1', { table: 7 });
  await putInDatabase(page, 'games', 'later', { save: { version: 2 } });
  await putInDatabase(page, 'games', 'game2', 'rubbish');
  await expectRecords(page, { Played: 2 });
  await expect(dialog(page)).toContainText('newer version: 1 item');
  await dialog(page).getByRole('button', { name: 'Review' }).last().click();
  await expect(dialog(page)).toContainText('This game cannot be read');
  await close(page);

  const { games, setAside } = await exported(page);
  expect(games.map(({ save }) => save.id)).toEqual(['game1']);
  expect(setAside.map(({ data }) => data)).toEqual([{ save: { version: 2 } }, 'rubbish']);
});

test('a history from a newer version is left alone, and new games wait for it', async ({
  page,
}) => {
  const game = await startGame(page);
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open('minewise', 99).onsuccess = () => done())),
  );
  await win(page, game);
  await expect(notice(page)).toContainText('newer version');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain('.pending.');
});

const hindrances = {
  full: () => {
    const refuse = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
  },
  denied: () => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, { get });
    }
  },
};

for (const [name, hinder] of Object.entries(hindrances)) {
  test(`with storage ${name} the game plays on, and says so once`, async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(hinder);
    await page.goto('./');
    await root(page).press('s');
    await cell(page, 0).click();
    await expect(notice(page)).toContainText('Cannot save');

    await choose(page, 'Daily board');
    await expect(dialog(page)).toContainText('it cannot be saved');
    await press(page, 'Keep playing');
    expect((await exported(page)).inProgress).toHaveLength(1);
    await page.keyboard.press('Escape');
    await page.keyboard.press('y');
    await page.keyboard.press('d');
    await expect(notice(page)).toContainText('Daily board');
    await flag(page, 0);
    await expect(minesLeft(page)).toHaveText('41');
    await page.getByRole('button', { name: 'Menu' }).click();
    await press(page, 'Share');
    await expect(dialog(page)).toContainText('Link to this board');
    await expect(notice(page)).toBeEmpty();
    expect(errors).toEqual([]);
  });
}

test.describe('a failure to start is never a blank page', () => {
  const failure = (page) => page.getByRole('alert').filter({ hasText: 'could not start' });

  test('when the script does not load', async ({ page }) => {
    await page.route('**/*.js', (route) => route.abort(), { times: 1 });
    await page.goto('./');
    await expect(failure(page)).toContainText('did not load', { timeout: 4000 });
    await page.getByRole('link', { name: 'Try again' }).click();
    await expectState(page, 'gradeSelect');
    await expect(failure(page)).toBeHidden();
  });

  test('when the page throws', async ({ page }) => {
    await page.addInitScript(() => delete window.matchMedia);
    await page.goto('./');
    await expect(failure(page)).toContainText('matchMedia', { timeout: 4000 });
  });

  test('when JavaScript is off', async ({ browser }) => {
    const context = await browser.newContext({ javaScriptEnabled: false });
    const page = await visit(context);
    await expect(failure(page)).toBeVisible({ timeout: 4000 });
    expect(await failure(page).innerText()).toContain('It needs JavaScript');
    await context.close();
  });
});

test('a part that cannot be fetched says so, and the game goes on', async ({ page }) => {
  const startOutage = await prepareOutage(page);
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  startOutage();
  await page.keyboard.press('l');
  await expect(notice(page)).toBeVisible();
  await page.keyboard.press('d');
  await expect(notice(page)).toContainText('may have been updated');
  await page.keyboard.press('j');
  await expectState(page, 'playing');
});
