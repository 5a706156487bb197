// Drives three tabs through random play, and checks the store's invariants after every step.
import fc from 'fast-check';
import { createGame, play } from 'minewise/core';
import { makeBackup, makeLink, makeSave, parseSave } from 'minewise/formats';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { dailyBoard } from '../../src/app/daily/board.ts';
import { dateOf } from '../../src/app/storage/dates.ts';
import { gameOf } from '../pictures.ts';
import { Browser } from './browser.ts';
import {
  checkInvariants,
  isOwnUnfinished,
  isStored,
  lineOf,
  Model,
  screenOf,
} from './invariants.ts';

beforeAll(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

const SIZE = { width: 6, height: 6, mineCount: 8 };
const dealt = (seed) => play(createGame({ ...SIZE, seed }), { type: 'dig', cell: 0, ms: 0 });
const pick = (list, n) => list[n % list.length];
const link = (game, kind) => ({ kind: 'link', content: makeLink(game, { kind }) });
const cellsOf = (game, isMine) =>
  [...game.cells.keys()].filter(
    (cell) => game.cells[cell] === 'hidden' && game.mines.includes(cell) === isMine,
  );
const takesMoves = (tab) => tab.board.getSnapshot().hasTag('acceptsMoves');

/** Makes a safe move, and gives the game after it. */
function move({ model, tab, n }) {
  tab.act('game.resume');
  if (!takesMoves(tab)) return undefined;
  if (tab.game.status === 'ready') tab.play('dig', 0);
  else tab.play(n % 2 ? 'question' : 'dig', pick(cellsOf(tab.game, false), n) ?? 0);
  for (const game of tab.replaced?.splice(0) ?? []) giveUp(model, game, tab.game);
  return tab.game;
}

/** Today's daily board is kept until it has a result, or is begun again. */
function giveUp(model, game, successor) {
  const date = game?.source?.date;
  const waits =
    date >= dateOf(new Date()) && !model.daily.has(date) && successor?.source?.date !== date;
  if (isOwnUnfinished(game) && !waits) model.release(game);
}

function replace(tab, type, fields) {
  const before = tab.game;
  tab.act(type, fields);
  if (tab.game?.id !== before?.id) (tab.replaced ??= []).push(before);
}

async function open({ browser, tab }, request) {
  await tab.send('open', { request });
  if (tab.state.dialog?.name === 'confirmLeave') {
    const isKept = isStored(await browser.rows(), lineOf(tab.game));
    if (tab.state.isSaved && isOwnUnfinished(tab.game))
      expect(isKept, '6. The prompt’s promise is true').toBe(true);
    await tab.send('dialog.confirm');
  }
  if (!tab.state.dialog) tab.replaced = [];
  await tab.send('dialog.close');
}

async function look(step, request) {
  // Running clocks are saved first, so that they are not taken for a change.
  for (const tab of step.browser.tabs) if (!tab.isFrozen) await tab.send('tab.shown');
  await step.tab.send('tab.shown');
  const before = await step.browser.rows();
  await open(step, request);
  step.tab.act('review.seek', { step: 1 });
  await step.browser.settle();
  const saves = ({ attempts, games }) => [...attempts, ...games].map(({ save }) => save);
  expect(saves(await step.browser.rows()), '5. Looking changes nothing').toEqual(saves(before));
}

/** Each action gives the games that the player may now expect to be stored. */
const ACTIONS = {
  newBoard({ browser, tab }) {
    replace(tab, 'game.new', { size: SIZE, seed: 100 + browser.serial });
  },
  start(step) {
    ACTIONS.newBoard(step);
    return move(step);
  },
  move,
  /** Every tab moves before any has heard from another. */
  moveEverywhere: (step) =>
    step.browser.tabs.map((tab, at) => move({ ...step, tab, n: step.n + at })),
  lose(step) {
    const { tab } = step;
    if (!move(step)) return undefined;
    tab.play('dig', cellsOf(tab.game, true)[0]);
    return tab.game;
  },
  win(step) {
    if (!move(step)) return undefined;
    for (const cell of cellsOf(step.tab.game, true)) step.tab.play('flag', cell);
    return step.tab.game;
  },
  undo({ model, tab }) {
    const before = tab.game;
    tab.act('move.undo');
    if (tab.game?.moves.length === before?.moves.length) return undefined;
    model.release(before);
    return tab.game;
  },
  hint: ({ tab }) => tab.act('game.assist'),
  pause: ({ tab, n }) => tab.act(n % 2 ? 'game.pause' : 'game.quit'),
  retry({ tab }) {
    tab.act('game.quit');
    replace(tab, 'game.retry');
  },
  takeBack({ tab }) {
    tab.act('game.restore');
    tab.replaced = tab.replaced?.filter((game) => game?.id !== tab.game?.id);
  },
  leave({ model, tab }) {
    tab.act('game.quit');
    const { game } = tab;
    tab.act('restart.yes');
    if (!tab.game)
      for (const left of [game, ...(tab.replaced?.splice(0) ?? [])]) giveUp(model, left);
  },
  daily: (step) => open(step, { kind: 'daily' }),
  async dailyByLink(step) {
    const date = dateOf(new Date());
    await open(step, link(dailyBoard(date), 'board'));
    expect(step.tab.game.source, '4. A link to the daily board opens it').toEqual({
      kind: 'daily',
      date,
    });
  },
  boardByLink: (step) => open(step, link(dealt(step.n % 2), 'board')),
  async resume(step) {
    const row = pick((await step.browser.rows()).attempts, step.n);
    if (row) await open(step, { kind: 'resume', id: row.save.id });
  },
  async review(step) {
    const row = pick((await step.browser.rows()).games, step.n);
    if (row) await look(step, { kind: 'review', id: row.save.id });
  },
  watchReplay: (step) => look(step, link(gameOf('..*.. ..*..', 'dig 0, flag 2'), 'game')),
  study: (step) => look(step, { kind: 'input', content: '3x2x1\n1HH\n1HH\n' }),
  async reload({ tab }) {
    await tab.send('tab.shown');
    const before = screenOf(tab);
    const next = await tab.reload();
    // A tab that has never shown a board starts like a new one.
    if (before.save || before.position)
      expect(screenOf(next), '5. A reload returns to it').toEqual(before);
  },
  /** The tab is closed before its last move has reached the database. */
  async moveAndClose(step) {
    const game = move(step);
    step.tab.close();
    await step.browser.open();
    return game;
  },
  async moveAndCrash(step) {
    move(step);
    step.tab.crash();
    await step.browser.open(step.n % 2 ? { ...step.tab.session } : {});
  },
  /** The player goes to another site, plays in the next tab, and comes Back. */
  async back(step) {
    const { browser, tab, n } = step;
    const other = browser.tabs.find((one) => one !== tab);
    const { game } = tab;
    tab.close();
    if (isOwnUnfinished(game)) await open({ browser, tab: other }, { kind: 'resume', id: game.id });
    const played = pick([ACTIONS.lose, ACTIONS.win, move], n)({ ...step, tab: other });
    await browser.settle();
    await browser.open({ ...tab.session });
    return played;
  },
  async freeze({ browser, tab }) {
    await tab.send('tab.hidden');
    browser.tabs.find((one) => one !== tab).isFrozen = true;
  },
  async export({ model, browser, tab }) {
    await tab.send('backup.export');
    model.backups.push(browser.downloads.pop());
  },
  async import(step) {
    const file = pick(step.model.backups, step.n);
    if (file) await open(step, { kind: 'input', content: file });
  },
  /** A backup from a device on which a stored game has gone on by one move. */
  async importFurther(step) {
    const rows = (await step.browser.rows()).attempts.filter(({ status }) => status === 'playing');
    if (rows.length === 0) return undefined;
    const stored = parseSave(pick(rows, step.n).save);
    const elapsedMs = stored.elapsedMs + 60_500;
    const cell = cellsOf(stored, false)[0] ?? 0;
    const game = {
      ...stored,
      ...play(stored, { type: 'question', cell, ms: elapsedMs }),
      elapsedMs,
    };
    const backup = makeBackup({
      games: [],
      inProgress: [makeSave(game)],
      settings: null,
      setAside: [],
    });
    await open(step, { kind: 'backup', file: new Blob([backup]) });
    return game;
  },
  async nextDay({ browser }) {
    for (const tab of browser.tabs) tab.act('game.pause');
    await browser.settle();
    browser.wait(86_400_000);
  },
  /** For one step and its checks, nothing can be written. */
  async whileFull(step) {
    const { model, browser, tab, n } = step;
    browser.isFull = true;
    await pick([move, ACTIONS.lose, ACTIONS.start], n)(step);
    await browser.settle();
    await checkInvariants(model, browser);
    if (n % 2) await ACTIONS.daily(step);
    browser.isFull = false;
    for (const one of browser.tabs) if (one === tab || !one.isFrozen) await one.send('tab.shown');
  },
};

const COMMON = ['start', 'move', 'move', 'move', 'moveEverywhere', 'lose', 'undo', 'resume'];

const command = (name) =>
  fc.tuple(fc.nat(2), fc.nat(11)).map(([at, n]) => ({
    check: () => true,
    toString: () => `${name}(tab ${at}, ${n})`,
    async run(model, browser) {
      const tab = browser.tabs[at];
      browser.wait(1000);
      const games = [await ACTIONS[name]({ model, browser, tab, n })].flat();
      await browser.settle();
      // A frozen tab has acted on what it last knew. Now it wakes.
      if (tab.isFrozen && tab.isAlive)
        await Object.assign(tab, { isFrozen: false }).send('tab.shown');
      for (const game of games) if (game) model.note(game);
      await checkInvariants(model, browser);
    },
  }));

const { SEED = 1, RUNS = 25 } = process.env;

test('three tabs keep the six invariants, whatever the player does', { timeout: 0 }, async () => {
  const commands = fc.commands([...Object.keys(ACTIONS), ...COMMON].map(command), {
    maxCommands: 60,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(commands, async (steps) => {
      const browser = new Browser();
      // Ids decide the order of rows, so they too must come out the same in every run.
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) =>
        words.fill(browser.serial++),
      );
      const first = await browser.open();
      ACTIONS.start({ browser, tab: first, n: 0, model: new Model() });
      await browser.settle();
      await browser.open();
      await browser.open();
      await fc.asyncModelRun(() => ({ model: new Model(), real: browser }), steps);
    }),
    { seed: Number(SEED), numRuns: Number(RUNS) },
  );
});
