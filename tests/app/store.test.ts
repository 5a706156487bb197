// Sequences that once lost a game or misled the player, on the real page machine and store.
import { isOver } from 'minewise/core';
import { makeBackup, makeLink, makeSave } from 'minewise/formats';
import { withholdMines } from 'minewise/machine';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { dailyBoard } from '../../src/app/daily/board.ts';
import { statisticsOf } from '../../src/app/records/statistics.ts';
import { listUnfinished } from '../../src/app/storage/attempts.ts';
import { dailyGames, dailyResults, dailyStreak } from '../../src/app/storage/daily.ts';
import { allSummaries } from '../../src/app/storage/history.ts';
import { createTexts } from '../../src/app/texts/index.ts';
import { page } from '../../src/locales/en.json';
import { ENGLISH } from '../../src/locales/languages.ts';
import { translateAll } from '../../src/app/texts/phrase.ts';
import { gameOf, pictureOf } from '../pictures.ts';
import { Browser } from './browser.ts';

const BOARD = '..*. .... *..*';
const DAY_MS = 86_400_000;
let browser, tab;

beforeAll(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());
beforeEach(async () => {
  browser = new Browser();
  tab = await browser.open();
});

const attempt = (moves, details = {}) => {
  const game = gameOf(BOARD, moves);
  return {
    ...game,
    id: 'a',
    cursor: 0,
    elapsedMs: game.moves.at(-1)?.ms ?? 0,
    assisted: false,
    ...details,
  };
};
const link = (game, kind = 'board') => ({ kind: 'link', content: makeLink(game, { kind }) });
const en = createTexts(ENGLISH);
const notice = ({ state }) =>
  state.notice && translateAll(en, [state.notice.text, state.notice.more]);
const said = ({ state }) => translateAll(en, state.dialog.body);
const unfinished = () => listUnfinished(browser.tabs[0].services.store);
const history = () => allSummaries(browser.tabs[0].services.store);

/** Makes moves such as `dig 0, flag 2`, or sends events such as `move.undo`. */
async function act(on, steps) {
  for (const [name, cell] of steps.split(', ').map((step) => step.split(' '))) {
    if (cell) on.play(name, Number(cell));
    else on.act(name);
  }
  await browser.settle();
}

async function begin(steps = 'dig 0') {
  tab.act('game.open', { game: gameOf(BOARD) });
  await act(tab, steps);
}

async function restore({ games = [], inProgress = [], settings = null, learn }) {
  const file = new Blob([makeBackup({ games, inProgress, settings, learn, setAside: [] })]);
  await tab.open({ kind: 'backup', file });
}

describe('a game in progress', () => {
  test('outlives a review of its own loss, and a reload', async () => {
    await begin('dig 0, dig 2, move.undo, flag 8');
    await tab.open({ kind: 'review', id: tab.game.id });
    tab = await tab.reload();
    expect(tab.board.getSnapshot().matches('review')).toBe(true);
    await act(tab, 'game.quit, restart.yes');
    await tab.open({ kind: 'resume', id: tab.state.ownGameId });
    expect(pictureOf(tab.game)).toBe('01.. 12.. F...');
  });

  test('that was lost in another tab is lost after Back', async () => {
    await begin();
    tab.close();
    await act(await browser.open(), 'dig 2');
    const back = await browser.open(tab.session);
    expect([back.game.status, notice(back)]).toEqual(['lost', page.changedInOtherTab]);
  });

  test('is kept twice if a tab that slept through some moves makes another', async () => {
    await begin();
    tab.isFrozen = true;
    await act(await browser.open(), 'flag 2');
    await act(tab, 'flag 8');
    expect((await unfinished()).map(({ game }) => pictureOf(game)).sort()).toEqual([
      '01.. 12.. F...',
      '01F. 12.. ....',
    ]);
    expect(tab.game.assisted).toBe(true);
  });

  test('that is lost a second time stays lost for a tab whose clock ran on', async () => {
    await begin('dig 0, dig 2, move.undo');
    await act(await browser.open(), 'flag 8, dig 11');
    expect([tab.game.status, await unfinished()]).toEqual(['lost', []]);
  });

  test('stays stored for the tab that shows it when another tab gives it up', async () => {
    await begin();
    await act(await browser.open(), 'game.quit, restart.yes');
    expect(await unfinished()).toHaveLength(1);
  });

  test('is kept until the first dig of the board that replaced it', async () => {
    await begin();
    const { id } = tab.game;
    tab.act('game.new', { size: { width: 8, height: 8, mineCount: 10 }, seed: 1 });
    await browser.settle();
    expect((await unfinished()).map(({ game }) => game.id)).toEqual([id]);
    await act(tab, 'dig 0');
    expect((await unfinished()).map(({ game }) => game.id)).toEqual([tab.game.id]);
  });

  test.each([
    ['game.pause', { playing: { paused: 'onRequest' } }],
    ['game.quit', 'confirmRestart'],
  ])('stays stopped by %s after Save as MBF, and in a later visit', async (event, state) => {
    await begin(`dig 0, ${event}`);
    await tab.send('game.revealMines');
    expect(tab.board.getSnapshot().value).toEqual(state);
    tab.crash();
    const later = await browser.open();
    expect([later.board.getSnapshot().value, later.game.assisted]).toEqual([state, true]);
  });

  test('is not promised to wait while storage is full, and is saved once there is room', async () => {
    await begin();
    browser.isFull = true;
    await act(tab, 'flag 2');
    await tab.send('open', { request: { kind: 'daily' } });
    expect(tab.state).toMatchObject({ dialog: { name: 'confirmLeave' }, isSaved: false });
    await tab.send('dialog.close');
    browser.isFull = false;
    await act(tab, 'flag 8');
    expect(tab.state.warning).toBeUndefined();
    expect((await unfinished())[0].game.moves).toHaveLength(3);
  });
});

describe('something opened', () => {
  test('keeps the way back to the player’s game after playing on from it, and a reload', async () => {
    await begin();
    const { id } = tab.game;
    await tab.open(link(gameOf('..*.. ..*.. .....', 'dig 0, flag 2, dig 7'), 'game'));
    tab.act('review.seek', { step: 1 });
    await act(tab, 'review.playOn, flag 7');
    expect([tab.game.moves.at(-1).type, tab.state.ownGameId]).toEqual(['flag', id]);
    tab = await tab.reload();
    await tab.open({ kind: 'resume', id: tab.state.ownGameId });
    expect([tab.game.id, tab.state.ownGameId]).toEqual([id, undefined]);
  });

  test.each(['input', 'link'])('as %s is withheld from the inspector', async (kind) => {
    await begin();
    const { content } = link(gameOf('*... ...* ....'));
    await tab.send('open', { request: { kind, content } });
    expect(tab.state.dialog.name).toBe('confirmLeave');
    expect(JSON.stringify(withholdMines(tab.state))).not.toContain(content);
  });

  test('with its first dig made takes the next move, unassisted', async () => {
    await tab.open({ kind: 'input', content: '9x9:8,2,m8c08e29cccbf96d96bf20' });
    const { cells, mines } = tab.game;
    await act(
      tab,
      `dig ${cells.findIndex((cell, at) => cell === 'hidden' && !mines.includes(at))}`,
    );
    expect([tab.game.moves.length, tab.game.assisted, notice(tab)]).toEqual([2, false, undefined]);
  });

  test('from a link is still there if its tab closes before the first dig', async () => {
    await tab.open(link(gameOf(BOARD)));
    tab.crash();
    const later = await browser.open();
    expect([later.game.mines, later.game.assisted, notice(later)]).toEqual([
      [2, 8, 11],
      false,
      page.linkedBoard,
    ]);
  });

  test('that somebody else played stays theirs, and assisted, after a reload', async () => {
    await tab.open(link(attempt('dig 0, dig 2', { assisted: true }), 'game'));
    tab = await tab.reload();
    expect(tab.game).toMatchObject({ owner: 'other', assisted: true });
    expect(await browser.rows()).toEqual({ attempts: [], games: [] });
  });
});

describe('the daily board', () => {
  const { mines, firstCell } = dailyBoard('2026-03-14');
  const dig = `dig ${firstCell}`;
  const win = mines.map((mine) => `flag ${mine}`).join(', ');
  const streak = async (date = '2026-03-14') =>
    dailyStreak(await dailyResults(browser.tabs[0].services.store), date);
  beforeEach(() => tab.open({ kind: 'daily' }));

  test('keeps its progress after a hint, Esc and Y', async () => {
    await act(tab, `${dig}, flag ${mines[0]}, game.assist, game.quit, restart.yes`);
    await tab.open({ kind: 'daily' });
    expect(tab.game.moves).toHaveLength(2);
    expect(tab.board.getSnapshot().hasTag('acceptsMoves')).toBe(true);
  });

  test('does not reopen its first try once a second has been lost', async () => {
    await act(tab, `${dig}, game.quit, game.retry, ${dig}, dig ${mines[0]}, restart.yes`);
    await tab.open({ kind: 'daily' });
    expect([tab.game.status, await unfinished()]).toEqual(['lost', []]);
  });

  test('is one game in two tabs', async () => {
    const other = await browser.open();
    await other.open({ kind: 'daily' });
    await act(other, `${dig}, dig ${mines[0]}`);
    expect([tab.game.status, (await history()).length]).toEqual(['lost', 1]);
    await act(tab, `game.retry, ${dig}, ${win}`);
    expect(notice(tab)).toMatch(/first try counts: lost/);
  });

  test('counts when it is opened from a friend’s link', async () => {
    await act(tab, 'game.quit, restart.yes');
    await tab.open(link(dailyBoard('2026-03-14')));
    await act(tab, `${dig}, ${win}`);
    expect([await streak(), notice(tab)]).toEqual([1, expect.stringContaining('Streak: 1 day')]);
  });

  test('counts when its game runs past midnight', async () => {
    browser.wait(DAY_MS / 2 - 10_000);
    await act(tab, `${dig}, ${win}`);
    expect(await streak('2026-03-15')).toBe(1);
  });

  test('from a shared line says how hard it is and the time to beat, also after a reload', async () => {
    await tab.open({
      kind: 'input',
      content: 'Minewise daily https://example.org/#daily=2026-03-14&beat=84200',
    });
    tab = await tab.reload();
    expect(notice(tab)).toMatch(/14: hard\. Time to beat: 84\.20/);
    await act(tab, `${dig}, ${win}`);
    expect(notice(tab)).toMatch(/Streak: 1 day\. You beat 84\.20/);
    await tab.open({ kind: 'link', content: '#daily=2026-03-16' });
    expect(said(tab)).toMatch(/not out yet/);
  });

  test('from the calendar is marked there, and neither extends nor ends the streak', async () => {
    await act(tab, `${dig}, ${win}`);
    for (const [date, lastMove] of [
      ['2026-03-13', 'flag'],
      ['2026-03-12', 'dig'],
    ]) {
      await tab.open({ kind: 'daily', date });
      const moves = tab.game.mines.map((mine) => `${lastMove} ${mine}`);
      await act(tab, [`dig ${tab.game.firstCell}`, ...moves].join(', '));
    }
    expect(await streak()).toBe(1);
    expect(Object.fromEntries(await dailyGames(tab.services.store))).toMatchObject({
      '2026-03-13': { won: true, late: true },
      '2026-03-12': { won: false, late: true },
    });
  });

  describe('of an earlier day', () => {
    beforeEach(async () => {
      await act(tab, dig);
      tab.close();
      browser.wait(DAY_MS);
      tab = await browser.open();
      expect(tab.game).toBeNull();
      await tab.open({ kind: 'resume', id: (await unfinished())[0].game.id });
    });

    test('is dated, and fills no gap in the streak', async () => {
      expect(notice(tab)).toMatch(/14.*Too late/);
      await act(tab, win);
      expect([await streak('2026-03-15'), (await history()).length]).toEqual([0, 1]);
    });

    test('can be given up', async () => {
      await act(tab, 'game.quit, restart.yes');
      expect(await unfinished()).toEqual([]);
    });
  });
});

describe('a backup', () => {
  test('of finished games doubles none, and spoils an unfinished game on one of their layouts', async () => {
    await begin();
    const ended = (id, game) => ({
      finishedAt: 5,
      save: makeSave({ ...attempt(''), ...game, id }),
    });
    const other = gameOf('*.. ... ..*', 'dig 0');
    const games = [ended('b', other), ended('b', other), ended('c', gameOf(BOARD, 'dig 0, dig 2'))];
    await restore({ games });
    expect([said(tab), tab.game.assisted]).toEqual([
      '2 games added. 1 game was already here.',
      true,
    ]);
    await restore({ games });
    expect([said(tab), (await history()).length]).toEqual(['3 games were already here.', 2]);
  });

  test('with no games says what did come back', async () => {
    const learn = [
      { id: 'lesson 1-1', at: 1, lesson: '1-1' },
      ...['a', 'b'].map((id) => ({ id, at: 2, technique: '1-1', found: true })),
    ];
    await restore({ learn, settings: { theme: 'dark' } });
    expect(said(tab)).toBe(
      '1 finished lesson restored. 2 puzzle results restored. Settings restored.',
    );
    await restore({ learn, settings: { theme: 'dark' } });
    expect(said(tab)).toMatch(/nothing that was not here/);
  });

  test('does not bring back a deleted game whose result is still on the board', async () => {
    await begin('dig 0, dig 2');
    for (const type of ['backup.delete', 'dialog.confirm', 'backup.export']) await tab.send(type);
    expect(JSON.parse(await browser.downloads[0].text())).toMatchObject({
      games: [],
      inProgress: [],
    });
  });

  test('brings newer moves, with their clock, cursor and date, and never older ones', async () => {
    const [older, newer] = [attempt('dig 0'), attempt('dig 0, flag 2', { cursor: 5 })];
    for (const [game, savedAt] of [
      [older, 100],
      [newer, 200],
      [older, 100],
    ]) {
      await restore({ inProgress: [{ ...makeSave(game), savedAt }] });
    }
    expect(await unfinished()).toEqual([{ savedAt: 200, game: newer }]);
  });

  test.each([
    ['first', (...parts) => parts],
    ['last', (...parts) => parts.reverse()],
  ])('never lists a game as both won and unfinished, if the win comes %s', async (_, order) => {
    const won = {
      games: [{ finishedAt: 5, save: makeSave(attempt('dig 0, flag 2, flag 8, flag 11')) }],
    };
    const begun = { inProgress: [makeSave(attempt('dig 0, flag 2', { assisted: true }))] };
    for (const part of order(won, begun)) await restore(part);
    expect([await history(), await unfinished()]).toMatchObject([
      [{ won: true, assisted: false }],
      [],
    ]);
  });

  test('is exported with the game on the board where the database cannot open', async () => {
    tab.crash();
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('', 'UnknownError');
    });
    tab = await browser.open();
    await begin('dig 0, dig 2, move.undo, flag 8');
    await tab.send('backup.export');
    const { games, inProgress } = JSON.parse(await browser.downloads[0].text());
    expect([games.length, inProgress.length, tab.state.dialog.body[0].key]).toEqual([
      1,
      1,
      'exportIncomplete',
    ]);
  });

  test('with a loss dated in the future does not hold the streak at 0', async () => {
    const lost = {
      ...gameOf('*.. ... ..*', 'dig 0'),
      id: 'b',
      cursor: 0,
      elapsedMs: 0,
      assisted: false,
    };
    await restore({ games: [{ finishedAt: Date.now() + 400 * DAY_MS, save: makeSave(lost) }] });
    await begin('dig 0, flag 2, flag 8, flag 11');
    expect(statisticsOf(await history()).streak).toBe(1);
  });
});

describe('the settings', () => {
  test('that change at any moment while the page opens are kept', async () => {
    for (let turns = 0; turns < 25; turns++) {
      const opened = browser.open();
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      const settings = { cellSize: 16 + turns };
      await browser.tabs.at(-1).send('settings.changed', { settings });
      expect((await opened).state.settings).toMatchObject(settings);
    }
  });

  test('survive the loss of localStorage’s last writes', async () => {
    await tab.send('settings.changed', { settings: { theme: 'light' } });
    const onDisk = { ...browser.local };
    browser.wait(1000);
    await tab.send('settings.changed', { settings: { theme: 'dark' } });
    tab.crash();
    Object.assign(browser.local, onDisk);
    expect((await browser.open()).state.settings.theme).toBe('dark');
  });

  test('follow a tab of the first release, which writes only localStorage', async () => {
    await tab.send('settings.changed', { settings: { theme: 'light' } });
    browser.local['minewise.settings'] = '{"version":1,"theme":"dark"}';
    expect((await browser.open()).state.settings.theme).toBe('dark');
  });
});

test('persistent storage is asked for after each finished game, since it may be granted later', async () => {
  await begin();
  expect(browser.askedToPersist).toBe(0);
  await act(tab, 'dig 2');
  await act(tab, 'game.retry, dig 0, dig 2');
  expect([isOver(tab.game), browser.askedToPersist]).toEqual([true, 2]);
});

describe('a new release', () => {
  test('is taken at once by a page that has only just opened', async () => {
    await tab.send('release.ready', { isUntouched: true });
    expect(tab.updates).toBe(1);
  });

  test('waits for the tab to be hidden with no dialog open, and the game is intact', async () => {
    await begin();
    await tab.send('release.ready', { isUntouched: false });
    await tab.send('dialog.open', { name: 'open' });
    await tab.send('tab.hidden');
    expect(tab.updates).toBe(0);
    await tab.send('dialog.close');
    browser.wait(5000);
    await tab.send('tab.hidden');
    expect([tab.updates, (await unfinished())[0].game]).toEqual([1, tab.game]);
  });
});
