// From what the cells seem to hold to a position that the rules allow.
import type { Position } from '../core/game.ts';
import { neighbours, type Grid } from '../core/grid.ts';
import { impossibleNumbers } from '../core/impossible.ts';
import { withUnseenSides, type CutSides } from '../core/position.ts';
import { LIMITS } from '../core/size.ts';
import { sortBlanks } from './blanks.ts';
import { isNumber, SIDES, type PictureCell } from './cells.ts';
import { partlyHiddenCells } from './hidden.ts';
import { compareSymbols, groupAlike, POSSIBLE } from './likeness.ts';
import { SYMBOLS } from './network.ts';
import { suspectMarks, suspectStrips } from './suspects.ts';

const MAX_TRIES = 12;
/** A player's wrong flags may overfill this many numbers. More means that flags were misread. */
const MISPLACED_FLAGS = 6;

/** A position as it was read. */
export interface Reading {
  /** The whole cells in view. A cell that something hides is `unseen`. */
  readonly position: Position;
  /** For each side, true unless the board is seen to end there. */
  readonly cut: CutSides;
  /** The cells that the player should look at. */
  readonly doubtful: number[];
  /** All the cells, in groups that look alike, so that one correction can mend a whole group. */
  readonly groups: number[][];
}

interface Attempt {
  readonly cells: readonly PictureCell[];
  readonly position: Position;
  readonly cut: CutSides;
  readonly doubtful: readonly number[];
  /** The numbers that cannot be right. */
  readonly impossible: readonly number[];
}

const troubleOf = ({ impossible, doubtful }: Attempt): number =>
  100 * impossible.length + doubtful.length;

/** The likeliest reading that the rules allow, and the numbers that still cannot be right. */
export function readCells(
  grid: Grid,
  seen: readonly PictureCell[],
  cut: CutSides,
): Reading & Pick<Attempt, 'impossible'> {
  const compared = compareSymbols(seen);
  const named = withUnknownFlags(grid, compared.cells);
  const partlyHidden = partlyHiddenCells(grid, named);
  // A toolbar's own icons are often flags and mines, but seldom numbers.
  const cells = named.map((cell, at): PictureCell =>
    partlyHidden.includes(at) && !isNumber(cell) ? { ...cell, symbol: 'other' } : cell,
  );
  let best = attempt(grid, cells, cut);
  // A wall is no wall if the numbers contradict it, or need mines in cells that look empty.
  for (const side of SIDES) {
    if (troubleOf(best) === 0 || best.cut[side]) continue;
    const opened = attempt(grid, cells, { ...best.cut, [side]: true });
    if (troubleOf(opened) < troubleOf(best)) best = opened;
  }
  for (const { group, symbol } of secondChoices(grid, best).slice(0, MAX_TRIES)) {
    if (best.impossible.length === 0) break;
    const renamed = best.cells.map((cell, at) => (group.includes(at) ? { ...cell, symbol } : cell));
    const next = attempt(grid, renamed, best.cut);
    if (next.impossible.length <= best.impossible.length / 2) best = next;
  }

  const { position, impossible } = best;
  const groups = groupAlike(cells, position.cells);
  const doubtful = new Set([
    ...best.doubtful,
    ...compared.doubtful,
    ...[...cells.keys()].filter((cell) => best.cells[cell].symbol !== compared.cells[cell].symbol),
    ...partlyHidden,
    ...suspectMarks(grid, cells),
    ...suspectStrips(position, cells),
    ...impossible.flatMap((cell) => [cell, ...neighbours(grid, cell)]),
  ]);
  return {
    position,
    cut: best.cut,
    doubtful: [...doubtful].sort((a, b) => a - b),
    groups,
    impossible,
  };
}

/**
 * Flags come in more shapes than the network knows. A symbol that it cannot name is a flag if it
 * comes several times, always beside numbers, and never beside more than they allow.
 */
function withUnknownFlags(grid: Grid, cells: readonly PictureCell[]): PictureCell[] {
  const symbols = cells.map(({ symbol }) => symbol);
  const unknown = [...cells.keys()].filter((cell) => symbols[cell] === 'other').slice(0, 200);
  const fitsAsFlags = (group: number[]): boolean =>
    group.every((cell) => {
      const numbers = neighbours(grid, cell).filter((next) => isNumber(cells[next]));
      const flagsAround = (number: number): number =>
        neighbours(grid, number).filter((next) => symbols[next] === 'flag' || group.includes(next))
          .length;
      return (
        numbers.length > 0 && numbers.every((next) => flagsAround(next) <= Number(symbols[next]))
      );
    });
  const flags = groupAlike(
    unknown.map((cell) => cells[cell]),
    [],
  )
    .map((group) => group.map((at) => unknown[at]))
    .filter((group) => group.length >= 3 && fitsAsFlags(group))
    .flat();
  return cells.map((cell, at) => (flags.includes(at) ? { ...cell, symbol: 'flag' } : cell));
}

function attempt(grid: Grid, cells: readonly PictureCell[], cut: CutSides): Attempt {
  const { empty, doubtful } = sortBlanks(grid, cells, cut);
  const shown = cells.map(({ symbol }, cell) => {
    if (symbol === 'blank') return empty.has(cell) ? 0 : 'hidden';
    return symbol === 'other' ? 'unseen' : symbol;
  });
  const position = { ...grid, cells: shown };
  const whole = withUnseenSides(position, cut);
  const isTooLarge =
    whole.cells.length > LIMITS.cells || Math.max(whole.width, whole.height) > LIMITS.side;
  const impossible = (isTooLarge ? [] : impossibleNumbers(whole)).map(
    (cell) =>
      (Math.floor(cell / whole.width) - Number(cut.top)) * grid.width +
      (cell % whole.width) -
      Number(cut.left),
  );
  const overflagged = [...shown.keys()].filter(
    (cell) =>
      neighbours(grid, cell).filter((next) => shown[next] === 'flag').length > Number(shown[cell]),
  );
  if (overflagged.length > MISPLACED_FLAGS) impossible.push(...overflagged);
  return { cells, position, cut, doubtful, impossible };
}

/** Other symbols for the groups around the impossible numbers, the likeliest first. */
function secondChoices(grid: Grid, { cells, impossible }: Attempt) {
  if (impossible.length === 0) return [];
  const suspects = new Set(impossible.flatMap((cell) => [cell, ...neighbours(grid, cell)]));
  return groupAlike(
    cells,
    cells.map(({ symbol }) => symbol),
  )
    .filter((group) => group.some((cell) => suspects.has(cell)))
    .flatMap((group) =>
      SYMBOLS.map((symbol, index) => {
        const chance =
          group.reduce((sum, cell) => sum + cells[cell].chances[index], 0) / group.length;
        return { group, symbol, chance };
      }),
    )
    .filter(
      ({ group, symbol, chance }) =>
        chance > POSSIBLE && symbol !== cells[group[0]].symbol && symbol !== 'other',
    )
    .sort((a, b) => b.chance - a.chance);
}
