import type { Move } from 'minewise/core';
import { readCases } from './suite.ts';

interface Line {
  id: string;
  width: number;
  height: number;
  mines: number[];
  moves: [Move['type'], number, number][];
  outcome: string;
  bbbv: number;
  openedAfter: number[];
}

/** The games of games.jsonl. Each is a setup for `createGame`, with its moves and its results. */
export const readRecordedGames = (folder: string) =>
  readCases<Line>(folder, 'games.jsonl').map((line) => ({
    ...line,
    rules: { win: 'clear' } as const,
    moves: line.moves.map(([type, cell, ms]) => ({ type, cell, ms })),
  }));
