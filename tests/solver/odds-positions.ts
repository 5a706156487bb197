import fc from 'fast-check';
import { cellsAround } from './brute-force.ts';

/** Small boards with any of their safe cells open, and flags dropped at random on the rest. */
export const smallPositions = (mostCovered = 14) =>
  fc
    .record({
      width: fc.integer({ min: 1, max: 6 }),
      marks: fc.array(fc.constantFrom('mine', 'mine', 'open', 'open', 'open', 'safe', 'safe'), {
        minLength: 6,
        maxLength: 30,
        size: 'max',
      }),
      covers: fc.array(fc.constantFrom('hidden', 'flag', 'question'), { minLength: 1 }),
    })
    .map(({ width, marks, covers }) => {
      const grid = { width, height: Math.floor(marks.length / width) };
      const board = marks.slice(0, width * grid.height);
      const cells = board.map((mark, cell) =>
        mark === 'open'
          ? cellsAround(grid, cell).filter((next) => board[next] === 'mine').length
          : covers[cell % covers.length],
      );
      return { ...grid, cells, mineCount: board.filter((mark) => mark === 'mine').length };
    })
    .filter(({ cells, mineCount }) => {
      const covered = cells.filter((cell) => typeof cell === 'string').length;
      return covered <= mostCovered && mineCount < cells.length;
    });

/** The code of the error that a call throws. */
export function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error.code;
  }
}
