import { checkInteger, MinewiseError } from '../../core/errors.ts';
import { neighbours } from '../../core/grid.ts';
import { protectedCells } from '../../core/layout.ts';
import { checkSeed, createRandom } from '../../core/random.ts';
import { checkCell, checkSize, type Size } from '../../core/size.ts';
import type { Steps } from '../answers.ts';
import { drain } from '../drain.ts';
import { Repairer } from './repair.ts';
import { Trial } from './trial.ts';

/** The board to generate. The same options always give the same mines. */
export interface NoGuessOptions extends Size {
  /** The cell that the player digs first. */
  readonly firstCell: number;
  readonly seed: number;
  /** The most layouts to try; each fresh draw and each repair counts as one. */
  readonly budget?: number;
}

// Trying a layout costs time in step with its cells, so these limits count cells.
const CELLS_IN_BUDGET = 80_000_000;
const CELLS_TO_REDRAW = 250_000;
const CELLS_PER_STEP = 10_000;
/** Below this size, a try costs about the same however small the board. */
const SMALL_BOARD = 250;
/** Small boards that can be made at all need far fewer tries than this. */
const MOST_TRIES = 20_000;

/** The mines, in ascending order, of a board that logic alone finishes from `firstCell`. */
export function generateNoGuess(options: NoGuessOptions): number[] {
  return drain(noGuessSteps(options));
}

/** `generateNoGuess` with pauses. Its progress is the share of the budget spent. */
export function* noGuessSteps(options: NoGuessOptions): Steps<number[]> {
  checkSize(options);
  const { width, height, mineCount, firstCell } = options;
  checkCell(options, firstCell, 'firstCell');
  checkSeed(options.seed);
  const triesIn = (cells: number): number =>
    Math.ceil(cells / Math.max(width * height, SMALL_BOARD));
  const { budget = Math.min(triesIn(CELLS_IN_BUDGET), MOST_TRIES) } = options;
  checkInteger('invalid-options', 'budget', budget, 1, Number.MAX_SAFE_INTEGER);

  if (isHopeless(options)) {
    const message = `${mineCount} mines leave no room for an opening at cell ${firstCell} of a ${width}×${height} board, so the second dig is always a guess.`;
    throw new MinewiseError('no-board-found', message);
  }

  const trial = new Trial(options, firstCell);
  const verdicts = tryLayouts(trial, options, triesIn(CELLS_TO_REDRAW));
  const triesPerStep = triesIn(CELLS_PER_STEP);
  for (let tried = 1; tried <= budget; tried++) {
    if (verdicts.next().done) {
      return [...trial.spots.keys()].filter((cell) => trial.isMine[trial.spots[cell]]);
    }
    if (tried % triesPerStep === 0) yield tried / budget;
  }
  throw new MinewiseError(
    'no-board-found',
    `No ${width}×${height} board with ${mineCount} mines that needs no guess from cell ${firstCell} was found within the budget of ${budget}. Try fewer mines or another first cell.`,
  );
}

/** Without an opening, the first number proves a cell safe only by accounting for every mine. */
function isHopeless(options: NoGuessOptions): boolean {
  const around = neighbours(options, options.firstCell).length;
  const safeCells = options.width * options.height - options.mineCount;
  return safeCells > 1 && safeCells <= around && options.mineCount > around;
}

/** Pauses after each layout that fails. Ends once `trial` has played one from start to finish. */
function* tryLayouts(trial: Trial, options: NoGuessOptions, redraws: number): Generator<void> {
  const random = createRandom(options.seed);
  const spared = protectedCells(options, options.firstCell, 'opening');
  const free = Array.from(trial.spots).filter((_, cell) => !spared.includes(cell));

  // Redrawing favours no solvable layout over another, so it goes first.
  for (let drawn = 0; drawn < redraws; drawn++) {
    for (let laid = 0; laid < options.mineCount; laid++) {
      const pick = laid + random(free.length - laid);
      const spot = free[pick];
      free[pick] = free[laid];
      free[laid] = spot;
    }
    if (trial.play(free)) return;
    yield;
  }
  yield* new Repairer(trial, free, random).repair();
}
