import { mineProbabilities } from '../odds/index.ts';
import { cluesOf } from '../proofs/frontier.ts';
import { proveCell } from '../proofs/index.ts';
import type { Level } from '../proofs/proof.ts';
import { luckOf, type Puzzle } from './puzzle.ts';

/** The rating of a puzzle of each level in which nothing else adds to the work. */
export const LEVEL_RATINGS: Readonly<Record<Level, number>> = { 1: 600, 2: 1000, 3: 1400, 4: 1700 };

/** What each further clue of the proof adds, and each known mine to take off its numbers. */
const PER_CLUE = 30;
const PER_KNOWN_MINE = 15;
const MOST_KNOWN_MINES = 6;
/** What each doubling of the cells to look through adds, for each cell that would be right. */
const PER_DOUBLING = 60;
const USUAL_LUCK = 1 / 4;

/** How hard a puzzle's cell is to find, on the scale of the puzzle rating, and to hit by chance. */
export function measurePuzzle({ position, cell }: Required<Puzzle>): {
  difficulty: number;
  luck: number;
} {
  const odds = mineProbabilities(position);
  const luck = luckOf(position, odds, odds.probabilities[cell] === 1);
  const { level = 4, steps = [], known = [] } = proveCell(position, cell, odds) ?? {};
  const extraClues = Math.max(new Set(steps.flatMap(cluesOf)).size - Math.min(level, 3), 0);
  const difficulty =
    LEVEL_RATINGS[level] +
    PER_CLUE * extraClues +
    PER_KNOWN_MINE * Math.min(known.length, MOST_KNOWN_MINES) +
    PER_DOUBLING * Math.log2(USUAL_LUCK / (luck || USUAL_LUCK));
  return { difficulty: Math.round(difficulty), luck };
}
