// Each fixture is what a release stored in Chromium: profile-1 is from d160bef, with what its open
// tab wrote after an upgrade, and profile-2 is from 9901f96, with its links and its backup.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectState, minesLeft, root } from '../support/player.ts';
import { close, dialog, drop, expectRecords, exported, notice, press, visit } from './visitor.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const [first, second] = ['profile-1', 'profile-2'].map((name) => JSON.parse(fixture(name)));

test.use({ timezoneId: 'UTC' });

/** A tab that has stored the profile, and holds the database open as its release does. */
async function openOldTab(context, profile) {
  await context.route('**/old-tab', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  const tab = await visit(context, './old-tab');
  await tab.evaluate(async (profile) => {
    Object.assign(localStorage, profile.localStorage);
    Object.assign(sessionStorage, profile.sessionStorage);
    const request = indexedDB.open('minewise', profile.version ?? 1);
    request.onupgradeneeded = () => {
      for (const [name, { autoIncrement, indexes, rows }] of Object.entries(profile.stores)) {
        const store = request.result.createObjectStore(name, { autoIncrement });
        const paths = Array.isArray(indexes)
          ? indexes.map((index) => [index, index])
          : Object.entries(indexes);
        for (const [index, path] of paths) store.createIndex(index, path);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    window.db = request.result;
    window.db.onversionchange = () => window.db.close();
  }, profile);
  return tab;
}

const write = (tab, writes) =>
  tab.evaluate((writes) => {
    for (const [key, text] of writes) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
  }, writes);

test('a profile of d160bef opens whole, and its open tab loses nothing', async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime('2026-03-15T13:00:00Z');
  const old = await openOldTab(context, first);
  await page.goto('./');
  await expect(minesLeft(page)).toHaveText('8');
  await expect(root(page)).toHaveAttribute('data-theme', 'dark');
  await expectRecords(page, { Played: 2, Won: 1, Streak: 1 });
  await expect(dialog(page)).toContainText('Daily streak: 2 days');
  await expect(dialog(page)).toContainText('Unfinished: daily board, 15 Mar');
  await close(page);

  // The old tab flags a mine, loses, and begins a Medium game. The next visit takes that in.
  await write(old, first.writesAfterUpgrade);
  await page.reload();
  await expectState(page, 'confirmRestart');
  await expect(notice(page)).toContainText('another tab');

  const { games, inProgress, setAside } = await exported(page);
  expect([games.length, inProgress.length, setAside]).toEqual([5, 2, []]);
  expect([...games.map(({ save }) => save), ...inProgress].filter((save) => save.assisted)).toEqual(
    [],
  );

  // Reloaded into this release, it finds the game that it showed when the profile was taken.
  await old.goto('./');
  await expectState(old, 'confirmRestart');
  await old.keyboard.press('y');
  await expect(root(old)).toContainText('Best 0.5');
  await expectRecords(old, { Played: 3 });
  await press(old, 'Resume');
  await expect(minesLeft(old)).toHaveText('41');
});

/** What the player of profile-2 had, whether it is still in the browser or comes from the backup. */
async function expectSecondProfile(page) {
  await expect(root(page)).toHaveAttribute('data-theme', 'dark');
  await expectRecords(page, { Played: 1, Won: 1, Streak: 1 });
  await expect(dialog(page)).toContainText('Daily streak: 2 days');
  await expect(dialog(page)).toContainText('Unfinished: daily board, 15 Mar');
  await close(page);

  const [now, then] = [await exported(page), JSON.parse(fixture('backup-of-profile-2'))];
  const playOf = ({ id, mines, moves, assisted, source }) => ({
    id,
    mines,
    moves,
    assisted,
    source,
  });
  expect(now.inProgress.map(playOf)).toEqual(expect.arrayContaining(then.inProgress.map(playOf)));
  expect(now).toMatchObject({ games: then.games, learn: then.learn, setAside: [] });

  await page.getByRole('button', { name: 'Menu' }).click();
  await press(page, 'Learn');
  await expect(page.getByRole('button', { name: 'Lesson: Guessing well. Done' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Your mistakes 1 to retry/ })).toBeVisible();
  await page.keyboard.press('Escape');
}

test('a profile of 9901f96 opens whole, with the daily board that it had begun', async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime('2026-03-15T13:00:00Z');
  await openOldTab(context, second);
  await page.goto('./');
  await expect(minesLeft(page)).toHaveText('8');
  await expectSecondProfile(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await press(page, 'Daily board');
  await press(page, 'Leave and open');
  await expect(notice(page)).toHaveText('Daily board, 15 Mar. Streak: 2 days.');
  await expect(minesLeft(page)).toHaveText('39');
});

test('the backup and the links of 9901f96 open whole', async ({ page, context }) => {
  await context.clock.setFixedTime('2026-03-15T13:00:00Z');
  const { board, game, puzzle, mines } = second.links;
  await page.goto('./');
  await drop(page, fixture('backup-of-profile-2'));
  await expect(dialog(page)).toContainText('6 games added. 1 finished lesson restored.');
  await close(page);
  await page.goto(`./${board}`);
  await expect(minesLeft(page)).toHaveText('10');
  expect(JSON.parse(await page.evaluate(() => sessionStorage['minewise.tab']))).toMatchObject({
    mines,
    firstCell: 27,
  });
  await page.goto(`./${game}`);
  await expectState(page, 'review');
  await expectSecondProfile(page);
  await page.goto(`./${puzzle}`);
  await expect(page.locator('[data-part=learn-message]')).toContainText('to find');
});
