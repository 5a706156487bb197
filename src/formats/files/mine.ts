// .mine, JSMinesweeper's picture of a position.
import type { Cell } from '../../core/game.ts';
import { checkBoard } from './board.ts';
import type { Content } from './content.ts';
import { Lines } from './lines.ts';

const HEADER = /^\s*\d+\s*[x×]\s*\d+\s*[x×]\s*\d+[^\S\r\n]*(?:[\r\n]|$)/i;

/** `?`, `m` and `M` give a mine away. A position is what the player could see, so they do not. */
const LEGEND: Record<string, Cell> = {
  0: 0,
  1: 1,
  2: 2,
  3: 3,
  4: 4,
  5: 5,
  6: 6,
  7: 7,
  8: 8,
  H: 'hidden',
  h: 'hidden',
  I: 'hidden',
  m: 'hidden',
  '?': 'hidden',
  F: 'flag',
  f: 'flag',
  M: 'flag',
  O: 'flag',
};

export function isMine(text: string): boolean {
  return HEADER.test(text);
}

export function readMine(text: string): Content {
  const lines = new Lines(text);
  const [width, height, mineCount] = lines.next()?.match(/\d+/g)?.map(Number) ?? [];
  const size = checkBoard({ width, height, mineCount });
  return { position: { ...size, cells: lines.grid(size, LEGEND) } };
}
