import { checkChoice, checkInteger, checkObject } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { checkSeed, createRandom, type Random } from '../../core/random.ts';
import type { Odds } from '../answers.ts';
import { Budget } from '../odds/budget.ts';
import { mineProbabilities } from '../odds/index.ts';
import { findProof } from '../proofs/find-proof.ts';
import { cluesOf } from '../proofs/frontier.ts';
import { TECHNIQUES, type Level, type Technique } from '../proofs/proof.ts';
import { twoNumberCounts } from '../proofs/short-counts.ts';
import { suppose } from '../proofs/suppose.ts';
import { nameStep } from '../proofs/techniques.ts';
import { easyMoments, extensionsOf, stuckMoments, variationsOf } from './candidates.ts';
import { RARE_EXAMPLES } from './examples.ts';
import { certainCells, flaggedFrontier, luckOf, type Puzzle } from './puzzle.ts';

/** The puzzle to make. */
export interface PuzzleOptions {
  readonly technique: Technique;
  readonly seed: number;
  /** From 7 to 10. With it, the puzzle has about so many rows and columns, and a `cell` to find. */
  readonly side?: number;
}

/** A puzzle has at most this many cells to settle, and its first proof this many clues. */
const MAX_ANSWERS = 8;
const MAX_CLUES = 7;
/** The most often that a blind pick may find what a puzzle asks for. */
const MAX_LUCK = 1 / 3;
/** A larger board is harder only if there are more numbers to look through. */
const MIN_OPEN = 0.35;
const SIDES = { least: 7, most: 10 };

/** A puzzle whose easiest step is `technique`. Without a `side` it has at most 7×7 cells. */
export function makePuzzle(options: PuzzleOptions): Puzzle {
  checkObject('invalid-options', 'options', options);
  const { technique, seed, side } = options;
  const ids = TECHNIQUES.map(({ id }) => id);
  checkChoice('invalid-options', 'technique', technique, ids);
  checkSeed(seed);
  if (side !== undefined) checkInteger('invalid-options', 'side', side, SIDES.least, SIDES.most);
  const { level } = TECHNIQUES[ids.indexOf(technique)];
  const random = createRandom(seed);
  // Every technique turns up within some hundreds of layouts, so the search needs no limit.
  for (;;) {
    for (const puzzle of candidates(options, level, random)) {
      if (level === 2 && !everyPairIs(puzzle.position, technique)) continue;
      if (side === undefined) {
        if (teaches(puzzle.position, technique, level)) return puzzle;
      } else {
        const cell = cellToFind(puzzle.position, technique, level);
        if (cell !== undefined) return { ...puzzle, cell };
      }
    }
  }
}

function candidates(options: PuzzleOptions, level: Level, random: Random): Iterable<Puzzle> {
  const { technique, side = 0 } = options;
  const examples = RARE_EXAMPLES[technique];
  const example = examples?.[random(examples.length)];
  if (example)
    return side > SIDES.least ? extensionsOf(example, side, random) : variationsOf(example, random);

  // Single numbers and the mine counter need the end of a game in sight, and so fewer cells.
  const [least, density] = level === 2 || level === 3 ? [6, 0.22] : [5, 0.18];
  const [width, height] = [0, 1].map(() => Math.max(least, side - 1) + random(2));
  const size = { width, height, mineCount: Math.floor(width * height * density) + random(2) };
  const noMinesLeft = technique === 'no-mines-left';
  if (level === 1 && !noMinesLeft) return easyMoments(size, random);
  // A hole is left by an earlier step from two numbers.
  const pairSteps = level > 2 ? Infinity : random(2) + Number(technique === 'hole');
  return stuckMoments(size, { pairSteps, noMinesLeft }, random);
}

/** The cheap tests come first, since most candidates fail. */
function teaches(position: Position, technique: Technique, level: Level): boolean {
  const odds = mineProbabilities(position);
  const answers = certainCells(position, odds);
  if (answers.length === 0 || answers.length > MAX_ANSWERS) return false;
  if (technique === 'what-if' && !allBySupposing(position, answers, odds)) return false;

  const query = { odds, maxLevel: level };
  const proof = findProof(position, query)?.proof;
  if (proof?.technique !== technique || proof.tooLong) return false;
  if (proof.steps.flatMap(cluesOf).length > MAX_CLUES) return false;
  if (technique === 'what-if') return true;
  return answers.every((cell) => {
    if (proof.safe.includes(cell) || proof.mines.includes(cell)) return true;
    const rest = findProof(position, { ...query, wanted: (other) => other === cell });
    return rest !== null && !rest.proof.tooLong;
  });
}

/** The easiest safe cell, or mine for `all-mines`, if it takes `technique` and is hard to guess. */
function cellToFind(position: Position, technique: Technique, level: Level): number | undefined {
  const open = position.cells.filter((shown) => typeof shown === 'number').length;
  if (open < MIN_OPEN * position.cells.length) return undefined;
  const isMine = technique === 'all-mines';
  const odds = mineProbabilities(position);
  const luck = luckOf(position, odds, isMine);
  // With the counter at 0 every cell is safe.
  if (luck === 0 || (luck > MAX_LUCK && technique !== 'no-mines-left')) return undefined;
  const wanted = (cell: number, mine: boolean): boolean =>
    mine === isMine && position.cells[cell] === 'hidden';
  const found = findProof(position, { odds, maxLevel: level, wanted });
  if (found?.proof.technique !== technique || found.proof.tooLong) return undefined;
  return found.proof.steps.flatMap(cluesOf).length <= MAX_CLUES + 2 ? found.cell : undefined;
}

/** Whether two numbers settle something, and only ever by `technique`: there is no way round it. */
function everyPairIs(position: Position, technique: Technique): boolean {
  const frontier = flaggedFrontier(position);
  const pairs = twoNumberCounts(frontier);
  return (
    pairs.length > 0 &&
    pairs.every((pair) => nameStep(frontier, frontier.deduce(pair).step).technique === technique)
  );
}

/** Whether one plain supposition settles each cell. Those that need the mine total are too hard. */
function allBySupposing(position: Position, cells: number[], { probabilities }: Odds): boolean {
  const frontier = flaggedFrontier(position);
  const limits = { depth: 0, useTotal: false, budget: new Budget(Infinity) };
  return cells.every((cell) => suppose(frontier, cell, probabilities[cell] === 0, limits));
}
