import type { Size } from 'minewise/core';
import type { FormatErrorCode } from 'minewise/formats';
import { LABELS } from '../labels.ts';
import type { Summary } from '../records/summary.ts';
import { figuresIn } from './figures.ts';

const figures = figuresIn('en', 's');
const { count, seconds, bbbv } = figures;
const some = (n: number, noun: string): string => `${count(n)} ${noun}${n === 1 ? '' : 's'}`;

/** The page's English texts. Their shape is the type that every other language must fill. */
export const en = {
  ...LABELS.en,
  ...figures,
  ok: 'OK',

  // Notices
  firstWin: 'Your first win here: a time to beat.',
  newBest: (oldMs: number): string => `New best time! It was ${seconds(oldMs)}.`,
  standing: (bestMs: number, streak: number): string =>
    `Your best is ${seconds(bestMs)}.${streak > 1 ? ` ${count(streak)} wins in a row.` : ''}`,
  overtaken: 'This game went on in another tab.',
  cannotSave: 'Cannot save: storage is full or denied.',
  newerHistory: 'Your history is from a newer version of Minewise.',
  setAsideNotice: 'Some unreadable saved data was set aside.',
  linkedBoard: 'A board from a link.',
  linkedGame: 'A game from a link.',
  importedBoard: 'An imported board: it sets no record.',
  importedGame: (player?: string): string =>
    player ? `Played by ${player}.` : 'An imported game.',

  // Daily board
  dailyNotice: (day: string, streak: number): string =>
    `Daily board, ${day}.${streak > 0 ? ` Streak: ${some(streak, 'day')}.` : ''}`,
  dailyStreak: (streak: number): string => `Daily streak: ${some(streak, 'day')}`,
  dailyResult: 'Daily result',
  dailyResultNote: 'It does not show where the mines are.',
  dailyLine: (date: string, game: Summary, streak: number): string =>
    [
      `Minewise daily ${date}`,
      game.won ? `🚩 won in ${seconds(game.timeMs)}` : `💥 lost at 3BV ${bbbv(game)}`,
      game.assisted ? 'assisted' : `${game.bbbvPerSecond.toFixed(2)} 3BV/s`,
      ...(streak > 1 ? [`${streak} days in a row`] : []),
    ].join(' · '),

  // Records
  sizes: {
    junior: 'Junior',
    medium: 'Medium',
    senior: 'Senior',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
  },
  customSize: ({ width, height, mineCount }: Size): string =>
    `${width} × ${height}, ${some(mineCount, 'mine')}`,
  rules: {
    noGuess: 'no-guess',
    clear: 'win by clearing',
    safe: 'first dig only safe',
    blind: 'first dig unprotected',
  },
  table: 'Size and rules',
  loading: 'Loading…',
  noGames: 'Finish a game, and it will be here.',
  noBestTimes: 'A win without a hint, the odds or undo sets a time.',
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTimes: 'Best times',
  history: 'History',
  place: 'Place',
  result: 'Result',
  outcome: (won: boolean): string => (won ? 'Won' : 'Lost'),
  assisted: 'assisted',
  time: 'Time',
  efficiency: 'Efficiency',
  review: 'Review',
  date: 'Date',
  newer: 'Newer',
  older: 'Older',
  range: (from: number, to: number, all: number): string =>
    `${count(from)}–${count(to)} of ${count(all)}`,
  progress: 'Progress',
  wins: 'Wins',
  eachWin: 'Time',
  meanOf: (wins: number): string => `Mean of ${wins} wins`,
  record: 'Best so far',
  chart: (wins: number, firstMs: number, lastMs: number, bestMs: number): string =>
    `Over ${count(wins)} wins your time went from ${seconds(firstMs)} to ${seconds(lastMs)}. The best is ${seconds(bestMs)}.`,
  asTable: 'Show as a table',
  unfinished: (table: string): string => `Unfinished: ${table}`,
  resume: 'Resume',
  gameSetAside: 'This game cannot be read. It has been set aside unchanged, and is in any backup.',
  setAside: (items: number): string =>
    `Set aside unchanged, because damaged or from a newer version: ${some(items, 'item')}. A backup includes them.`,

  // Sharing
  nothingToShare: 'Start a game and dig once: then there is a board to share.',
  boardLink: 'Link to this board',
  boardLinkNote: 'The same mines and the same first cell, for a friend to play.',
  gameLink: 'Link to the whole game',
  gameLinkNote: 'Every move and its time, for a friend to review.',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The browser refused to copy. The text is selected: copy it from there.',
  saveMbf: 'Save as MBF',
  mbfNote: 'The board as a file, for other programs.',
  mbfAssists: 'The file lists the mines, so this game will be assisted.',

  // Opening
  formats: [
    ['Review a replay', 'AVF, RMV, EVF, RAWVF, MVF'],
    ['Play a board', 'MBF, or a game ID of Simon Tatham’s Mines'],
    ['Study a position', '.mine'],
  ],
  chooseFile: 'Choose a file',
  dropNote: 'Or drop or paste one anywhere on the page, at any time.',
  pasteLabel: 'A link or a game ID',
  openText: 'Open',
  leaveTitle: 'Leave this game?',
  leaveBody:
    'You have a game in progress. If you leave, it waits for you under Records. If you keep playing, open this again later.',
  leaveYes: 'Leave and open',
  leaveNo: 'Keep playing',
  cannotOpen: {
    link: 'This link cannot be opened',
    file: 'This file cannot be opened',
    text: 'This text cannot be opened',
    backup: 'This backup cannot be imported',
  },
  /** The readers' own messages are English already, and more exact than a code. */
  cause: (_code: FormatErrorCode | 'unreadable', message: string): string => message,
  nothingChanged: 'Nothing here has changed.',

  // Backup
  backupNote: 'Your games are kept in this browser, and nowhere else.',
  export: 'Export',
  exportNote: 'Save every game and your settings as one file.',
  import: 'Import',
  importNote: 'Add the games in such a file to those here.',
  importing: 'Importing…',
  imported: 'Backup imported',
  importStopped: 'The import stopped',
  importCounts: (added: number, known: number, unreadable: number): string =>
    `${some(added, 'game')} added.` +
    (known > 0 ? ` ${count(known)} already here.` : '') +
    (unreadable > 0 ? ` ${some(unreadable, 'unreadable item')} set aside.` : ''),
  delete: 'Delete…',
  deleteNote: 'Remove your games and records from this browser.',
  deleteTitle: 'Delete every game?',
  deleteBody:
    'Your history, records, streaks and any data set aside will be gone for good. Your settings and the game on the board stay.',
  deleteYes: 'Delete everything',
  deleteNo: 'Keep them',
  deleted: 'Your games and records have been deleted.',
};

export type Texts = typeof en;
