import type { Position } from './game.ts';
import { neighbours } from './grid.ts';
import { checkGrid } from './size.ts';

/** An open number and the covered cells around it. */
interface Clue {
  readonly cell: number;
  readonly mines: number;
  readonly covered: readonly number[];
}

/** Beyond this many arrangements at once, the search starts afresh, which keeps it linear. */
const MAX_ARRANGEMENTS = 256;

/**
 * The open numbers that cannot be right, in reading order: each that has too few covered cells, and
 * in each region the first group that contradicts itself, with no number to spare. Flags may be
 * wrong, so they count as covered, as unseen cells do, and the mine total is not considered. What it finds is always
 * impossible; a contradiction among widely scattered numbers can be missed.
 */
export function impossibleNumbers(position: Position): number[] {
  checkGrid(position);
  const { cells } = position;
  const found: number[] = [];
  const clues = new Map<number, Clue>();
  cells.forEach((mines, cell) => {
    if (typeof mines !== 'number') return;
    const covered = neighbours(position, cell).filter((next) => typeof cells[next] !== 'number');
    if (mines > covered.length) found.push(cell);
    else if (covered.length > 0) clues.set(cell, { cell, mines, covered });
  });

  /** The clues that are joined to `start` by shared cells, the nearest first. */
  function* outwardsFrom(start: Clue): Generator<Clue> {
    const reached = new Set([start]);
    for (const clue of reached) {
      yield clue;
      for (const cell of clue.covered.flatMap((covered) => neighbours(position, covered))) {
        const next = clues.get(cell);
        if (next) reached.add(next);
      }
    }
  }

  for (const start of clues.values()) {
    const joined = [...outwardsFrom(start)];
    const failing = upToContradiction(joined);
    // The last clue is part of the contradiction, so the rest of it usually lies close by.
    const nearby = failing && upToContradiction([...outwardsFrom(failing[failing.length - 1])]);
    if (failing) found.push(...smallestGroup(nearby ?? failing).map(({ cell }) => cell));
    for (const { cell } of joined) clues.delete(cell);
  }
  return found.sort((a, b) => a - b);
}

/** Leaves out each clue without which the others still contradict each other. */
function smallestGroup(clues: readonly Clue[]): readonly Clue[] {
  return clues.reduceRight(
    (group, clue) => upToContradiction(group.filter((other) => other !== clue)) ?? group,
    clues,
  );
}

/**
 * The clues up to the first that no arrangement of mines satisfies, if there is one. It takes them
 * in order, and remembers of each arrangement only the mines that a later clue touches.
 */
function upToContradiction(clues: readonly Clue[]): readonly Clue[] | undefined {
  const lastUse = new Map(clues.flatMap(({ covered }, at) => covered.map((cell) => [cell, at])));
  const decided = new Set<number>();
  let arrangements: number[][] = [[]];
  let first = 0;
  for (const [at, { mines, covered }] of clues.entries()) {
    if (arrangements.length > MAX_ARRANGEMENTS) {
      [arrangements, first] = [[[]], at];
      decided.clear();
    }
    const undecided = covered.filter((cell) => !decided.has(cell));
    const next = new Map<string, number[]>();
    for (const placed of arrangements) {
      const missing = mines - placed.filter((cell) => covered.includes(cell)).length;
      for (const added of combinations(undecided, missing)) {
        const kept = [...placed, ...added].filter((cell) => lastUse.get(cell) !== at);
        next.set(kept.join(), kept);
      }
    }
    if (next.size === 0) return clues.slice(first, at + 1);
    arrangements = [...next.values()];
    for (const cell of undecided) decided.add(cell);
  }
  return undefined;
}

function combinations(cells: readonly number[], count: number): number[][] {
  if (count <= 0) return count === 0 ? [[]] : [];
  return cells.flatMap((cell, at) =>
    combinations(cells.slice(at + 1), count - 1).map((rest) => [cell, ...rest]),
  );
}
