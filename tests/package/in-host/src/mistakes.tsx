// Copied into the fresh host and type-checked there: a host's mistake must not compile.
import { BoardView } from 'minewise/board';
import type { Position } from 'minewise/core';

const size = { width: 1, height: 1, mineCount: 1 };

export const flagged: Position = { ...size, cells: ['flag'] };
// @ts-expect-error A cell's name is misspelt.
export const misspelt: Position = { ...size, cells: ['flagg'] };

export const board = <BoardView position={{ ...size, cells: ['flag'] }} />;
// @ts-expect-error The same mistake, in a prop.
export const misspeltBoard = <BoardView position={{ ...size, cells: ['flagg'] }} />;
