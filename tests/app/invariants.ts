// The store's six invariants, as checks of what the tabs show and the database holds.
import { isOver } from 'minewise/core';
import { makeSave } from 'minewise/formats';
import { expect } from 'vitest';
import { dailyResults } from '../../src/app/storage/daily.ts';
import { dateOf } from '../../src/app/storage/dates.ts';

/** A layout and the moves made on it, as text that longer play begins with. */
const lineOfSave = ({ mines, moves }) => `${mines}: ${moves} `;
export const lineOf = (game) => lineOfSave(makeSave(game));
export const isOwnUnfinished = (game) => game?.status === 'playing' && !game.owner;

/** What the player has a right to expect, worked out from their actions alone. */
export class Model {
  /** The lines of play that were saved, and have not been undone or given up. */
  owed = new Set();
  /** The layouts on which a game has ended. */
  ended = new Set();
  /** Each date's result, as it was first seen. */
  daily = new Map();
  backups = [];

  /** The player has undone or given up this game, as far as its tab showed it. */
  release(game) {
    for (const line of this.owed) if (lineOf(game).startsWith(line)) this.owed.delete(line);
  }

  note(game) {
    if (game.status !== 'ready') this.owed.add(lineOf(game));
    if (isOver(game)) this.ended.add(`${game.mines}`);
  }
}

export const isStored = ({ attempts, games }, line) =>
  [...attempts, ...games].some(({ save }) => lineOfSave(save).startsWith(line));

export async function checkInvariants(model, browser) {
  const rows = await browser.rows();
  const tabs = browser.isFull ? [] : browser.tabs.filter((tab) => !tab.isFrozen);
  const unfinished = rows.attempts.filter((row) => !isOver(row)).map(({ save }) => save);
  const history = rows.games.map(({ save }) => save);

  const lost = [...model.owed].filter((line) => !isStored(rows, line));
  expect(lost, '1. A game leaves storage only by the player’s choice').toEqual([]);

  const shown = tabs.map(({ game }) => game).filter(isOwnUnfinished);
  const revived = [...unfinished, ...shown].filter(
    ({ mines, assisted }) => model.ended.has(`${mines}`) && !assisted,
  );
  expect(revived, '2. A game that has ended never comes back unassisted').toEqual([]);
  const counted = history.filter(({ assisted }) => !assisted).map(({ mines }) => `${mines}`);
  expect(counted, '2. A layout has one unassisted result').toEqual([...new Set(counted)]);

  for (const game of shown) {
    const latest = [...unfinished, ...history].find(({ id }) => id === game.id);
    expect(latest?.moves, '3. A tab shows the copy that is furthest along').toBe(
      makeSave(game).moves,
    );
  }

  await checkDaily(model, browser, rows.games, tabs);

  for (const tab of browser.tabs.filter(({ game }) => isOwnUnfinished(game))) {
    const isHonest =
      isStored(rows, lineOf(tab.game)) ||
      (browser.isFull && tab.state.warning?.key === 'cannotSave') ||
      tab.isFrozen;
    expect(isHonest, '6. A game that is not stored is said not to be').toBe(true);
  }
}

async function checkDaily(model, browser, games, tabs) {
  const results = await dailyResults(browser.tabs[0].services.store);
  for (const { finishedAt, save } of games.toSorted((a, b) => a.finishedAt - b.finishedAt)) {
    const date = save.source?.date;
    if (!date || save.source.late || model.daily.has(date)) continue;
    const begun = dateOf(new Date(finishedAt - save.elapsedMs));
    expect(begun <= date, '4. A daily board counts only on its day').toBe(true);
    model.daily.set(date, save.id);
  }
  const ids = new Map([...results].map(([date, { id }]) => [date, id]));
  expect(ids, '4. A date has one result').toEqual(model.daily);
  for (const { name, args } of tabs.flatMap(({ state }) => state.notice?.text ?? [])) {
    if (name === 'dailyDecided')
      expect(args[1], '4. The notice agrees').toBe(results.get(args[0]).won);
  }
}

/** What a tab shows, to compare before and after a reload. */
export function screenOf({ board, game }) {
  const { value, context } = board.getSnapshot();
  const { position, moment } = context;
  return { value, position, step: moment?.moves.length, save: game && makeSave(game) };
}
