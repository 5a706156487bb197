// What a visitor does on the page, around the game.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { createGame, GRADES, isOver, play } from 'minewise/core';
import { makeBackup, makeSave } from 'minewise/formats';
import { cell, expectState } from '../support/player.ts';

export const notice = (page) => page.locator('[data-part=notice]');
export const dialog = (page) => page.getByRole('dialog');
export const press = (page, name) => dialog(page).getByRole('button', { name }).first().click();

export async function visit(context, address = './') {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export async function choose(page, name) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await press(page, name);
  if (name !== 'Daily board') await expect(page.getByRole('dialog', { name })).toBeVisible();
}

export async function close(page) {
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
}

export const flag = (page, index) => cell(page, index).click({ button: 'right' });

export async function win(page, { mines }) {
  for (const mine of mines) await flag(page, mine);
  await expectState(page, 'confirmRestart');
}

export async function lose(page, { mines }) {
  await cell(page, mines.at(-1)).click();
  await expectState(page, 'confirmRestart');
}

/** Opens the records and checks their figures, such as `{ Played: 2 }`. */
export async function expectRecords(page, figures) {
  await choose(page, 'Records');
  if (!figures) await expect(dialog(page)).toContainText('Finish a game');
  for (const [name, figure] of Object.entries(figures ?? {})) {
    await expect(dialog(page).locator(`dt:text-is("${name}") + dd`)).toHaveText(`${figure}`);
  }
}

export async function pick(page, button, content, name = 'file') {
  const chooser = page.waitForEvent('filechooser');
  await press(page, button);
  await (await chooser).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

export async function save(page, button) {
  const download = page.waitForEvent('download');
  await press(page, button);
  return readFileSync(await (await download).path());
}

/** Drops a file on the page. A number stands for that many zero bytes. */
export async function drop(page, content, name = 'file') {
  await page.locator('[data-minewise]').waitFor();
  const given = typeof content === 'number' ? content : [...Buffer.from(content)];
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    [given, name],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** A Junior game, won by flags or lost, after `seconds`. */
export function finishedGame(seed, { won = true, seconds = 40, ...details } = {}) {
  let game = play(createGame({ ...GRADES.junior, seed }), { type: 'dig', cell: 0, ms: 0 });
  for (const cell of game.mines) {
    if (!isOver(game)) game = play(game, { type: won ? 'flag' : 'dig', cell, ms: seconds * 1000 });
  }
  const elapsedMs = seconds * 1000;
  return { ...game, id: `game${seed}`, cursor: 0, elapsedMs, assisted: false, ...details };
}

/** A backup of games finished a minute apart. */
export const backupOf = (games, rest = {}) =>
  makeBackup({
    games: games.map((game, index) => ({ finishedAt: 1.7e12 + index * 6e4, save: makeSave(game) })),
    inProgress: [],
    settings: null,
    setAside: [],
    ...rest,
  });

export async function restore(page, games) {
  await drop(page, backupOf(games));
  await press(page, 'OK');
}

export async function exported(page) {
  await choose(page, 'Backup');
  const backup = JSON.parse(await save(page, 'Export'));
  await close(page);
  return backup;
}

/** Writes straight into the page's database, as damage or another release would. */
export const putInDatabase = (page, store, key, value) =>
  page.evaluate(
    ([store, key, value]) =>
      new Promise((resolve) => {
        indexedDB.open('minewise').onsuccess = ({ target: { result: db } }) => {
          const tx = db.transaction(store, 'readwrite');
          tx.objectStore(store).put(value, key);
          tx.oncomplete = () => resolve(db.close());
        };
      }),
    [store, key, value],
  );
