// The fixture is what version 1.0 stored in Chromium, and what its open tab wrote after the upgrade.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectState, minesLeft, root } from '../support/player.ts';
import { close, dialog, expectRecords, exported, notice, press, visit } from './visitor.ts';

const profile = JSON.parse(
  readFileSync(new URL('fixtures/profile-1.json', import.meta.url), 'utf8'),
);

test.use({ timezoneId: 'UTC' });

/** A tab that has stored the profile, and holds the database open as version 1.0 does. */
async function openOldTab(context) {
  await context.route('**/old-tab', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  const tab = await visit(context, './old-tab');
  await tab.evaluate(async (profile) => {
    Object.assign(localStorage, profile.localStorage);
    Object.assign(sessionStorage, profile.sessionStorage);
    const request = indexedDB.open('minewise', 1);
    request.onupgradeneeded = () => {
      for (const [name, { autoIncrement, indexes, rows }] of Object.entries(profile.stores)) {
        const store = request.result.createObjectStore(name, { autoIncrement });
        for (const index of indexes) store.createIndex(index, index);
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

test('a profile of version 1.0 opens whole, and its open tab loses nothing', async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime('2026-03-15T13:00:00Z');
  const old = await openOldTab(context);
  await page.goto('./');
  await expect(minesLeft(page)).toHaveText('8');
  await expect(root(page)).toHaveAttribute('data-theme', 'dark');
  await expectRecords(page, { Played: 2, Won: 1, Streak: 1 });
  await expect(dialog(page)).toContainText('Daily streak: 2 days');
  await expect(dialog(page)).toContainText('Unfinished: daily board, 15 Mar');
  await close(page);

  // The old tab flags a mine, loses, and begins a Medium game. The next visit takes that in.
  await write(old, profile.writesAfterUpgrade);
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
