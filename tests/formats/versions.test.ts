// Players keep these for years. The fixtures are never written again, and must always open.
import { readFileSync } from 'node:fs';
import { parseBackup, parseLink, parseSave } from 'minewise/formats';
import { expect, test } from 'vitest';
import { pictureOf } from '../pictures.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

const board = { mines: [0, 17, 19], rules: { firstDig: 'safe', win: 'clear', noGuess: false } };
const lost = {
  ...board,
  status: 'lost',
  minesMoved: true,
  moves: [
    { type: 'dig', cell: 4, ms: 0 },
    { type: 'question', cell: 0, ms: 1000 },
    { type: 'flag', cell: 16, ms: 2000 },
    { type: 'chord', cell: 11, ms: 3000 },
  ],
};

test('a save of version 1 opens', () => {
  const attempt = parseSave(JSON.parse(fixture('save-1.json')));
  expect(attempt).toMatchObject({ ...lost, id: 'lost', cursor: 11, elapsedMs: 3000 });
  expect(attempt).toMatchObject({ assisted: true, source: { kind: 'daily', date: '2026-01-01' } });
  expect(pictureOf(attempt)).toBe('*1000 11000 01121 0X!.*');
});

test('a save of version 1 from before the first dig opens', () => {
  const attempt = parseSave(JSON.parse(fixture('save-1-undealt.json')));
  expect(attempt).toMatchObject({ mines: null, seed: 7, mineCount: 1, status: 'ready' });
  expect(pictureOf(attempt)).toBe('.F.. ....');
});

test('a save of version 1 with every optional field opens', () => {
  expect(parseSave(JSON.parse(fixture('save-1-detailed.json')))).toMatchObject({
    rules: { noGuess: true, logic: 'hard' },
    source: { kind: 'daily', date: '2026-03-14' },
    owner: 'other',
    interrupted: 'paused',
    clicks: { left: 2, right: 1, chord: 3 },
  });
});

test('links of version 1 open', () => {
  expect(parseLink(fixture('game-link-1.txt'))).toMatchObject({ kind: 'game', game: lost });
  expect(parseLink(fixture('board-link-1.txt'))).toMatchObject({
    kind: 'board',
    game: { ...board, width: 5, height: 4, firstCell: 4, moves: [] },
  });
});

test('links of version 2 open', () => {
  expect(parseLink(fixture('game-link-2.txt')).game).toMatchObject({
    ...lost,
    assisted: true,
    clicks: { left: 2, right: 40, chord: 1 },
  });
  expect(parseLink(fixture('board-link-2.txt')).game).toMatchObject({
    mines: board.mines,
    rules: { noGuess: true, logic: 'medium' },
  });
});

test('a backup of version 1 with dates and lessons opens', () => {
  const { inProgress, learn } = parseBackup(fixture('backup-1-detailed.json'));
  expect(inProgress).toMatchObject([{ id: 'detailed', savedAt: Date.UTC(2026, 0, 1) }]);
  expect(learn).toEqual({ solved: 3 });
});

test('a backup of version 1 opens', () => {
  const { games, inProgress, ...rest } = parseBackup(fixture('backup-1.json'));
  expect(games[0].finishedAt).toBe(Date.UTC(2026, 0, 1));
  expect(parseSave(games[0].save)).toMatchObject(lost);
  expect(parseSave(inProgress[0]).seed).toBe(7);
  expect(rest).toEqual({ settings: { theme: 'dark' }, setAside: [{ version: 9 }], unreadable: [] });
});
