import { isFlagged, type Position } from '../../core/game.ts';
import { totalOf } from '../../core/position.ts';
import type { Odds } from '../answers.ts';
import { chancesIfMines } from '../odds/index.ts';
import { cluesOf, conclusionsOf, Frontier, type Deduction } from './frontier.ts';
import type { Level, Proof, Step } from './proof.ts';
import { StepSearch } from './search.ts';
import { squareAround } from './square.ts';
import { levelOf, nameStep, type Named } from './techniques.ts';
import { retake, trace } from './trace.ts';

/** What `findProof` is to prove, and what it may use. Nothing here is checked. */
export interface ProofQuery {
  /** Among equally simple proofs, take the nearest to this cell. */
  readonly near?: number;
  /** Which conclusions will do. Unless given: any safe cell, and any mine without a flag. */
  readonly wanted?: (cell: number, mine: boolean) => boolean;
  /** Give up rather than take a harder step. */
  readonly maxLevel?: Level;
  /** On a large board, take a proof up to this level from around `near`, and look no further. */
  readonly nearbyLevel?: 1 | 2;
  /**
   * Which flags count as known mines: those that the odds prove (the default), all of them, or none.
   * With `all` or `none`, levels 1 and 2 need no odds.
   */
  readonly flags?: 'proved' | 'all' | 'none';
  /** The work allowed to each long search. */
  readonly budget?: number;
  /** The position's odds, if the caller has them already. */
  readonly odds?: Odds;
  /** Flags to take as mines without proof. The position must allow them all. */
  readonly assumed?: readonly number[];
}

/** A proof, and the wanted cell for which it was chosen. */
export interface Found {
  readonly proof: Proof;
  readonly cell: number;
}

/** How many steps away a number is nearby. A board is large if a side is over twice this. */
const NEARBY = 15;

/** The simplest proof of a wanted cell. */
export function findProof(position: Position, query: ProofQuery = {}): Found | null {
  const { width, height } = position;
  const { near, nearbyLevel } = query;
  if (near !== undefined && nearbyLevel && Math.max(width, height) > 2 * NEARBY) {
    const nearby = new Frontier(position, squareAround(position, near, NEARBY));
    const found = proveOn(nearby, { ...query, maxLevel: nearbyLevel });
    if (found) return found;
  }
  return proveOn(new Frontier(position), query);
}

/**
 * Takes all the easiest steps there are, round after round, until one settles a wanted cell, and
 * then keeps only the steps which that one rests on.
 */
function proveOn(frontier: Frontier, query: ProofQuery): Found | null {
  const { position } = frontier;
  const { near, maxLevel = 4, flags = 'proved', budget } = query;
  const flagged = (cell: number): boolean => isFlagged(position.cells[cell]);
  const willDo = query.wanted ?? ((cell, mine) => !mine || !flagged(cell));
  const wanted = (cell: number, mine: boolean): boolean =>
    willDo(cell, mine) && position.cells[cell] !== 'unseen';
  let chances: Odds['probabilities'] | undefined;
  const probabilities = (): Odds['probabilities'] => (chances ??= allChances(position, query));
  const distance = (cell: number): number => squaredDistance(position, cell, near ?? cell);
  const rank = (cell: number, mine: boolean): number =>
    distance(cell) + (mine ? 0.5 : 0) + (wanted(cell, mine) ? 0 : UNWANTED);

  for (const cell of flags === 'none' ? [] : frontier.covered) {
    if (!flagged(cell)) continue;
    if (flags === 'all' || probabilities()[cell] === 1) frontier.decide(cell, true);
  }
  const search = new StepSearch(frontier, {
    maxLevel,
    useTotal: totalOf(position) !== undefined,
    budget,
    probabilities,
  });
  for (let round = search.next(rank); round.length > 0; round = search.next(rank)) {
    const candidates = round.flatMap((deduction) => {
      const { safe, mines } = conclusionsOf(deduction.step);
      const cell = lowest([...safe, ...mines], (one) => rank(one, !safe.includes(one)));
      if (!wanted(cell, !safe.includes(cell))) return [];
      return { deduction, cell, rank: rank(cell, !safe.includes(cell)) };
    });
    if (candidates.length > 0) {
      const best = easiest(
        frontier,
        candidates.sort((a, b) => a.rank - b.rank),
      );
      return { proof: writeOut(frontier, best), cell: best.cell };
    }
    for (const deduction of round) frontier.apply(deduction);
  }
  if (maxLevel < 4) return null;

  const certain = frontier.undecidedOf('total').filter((cell) => {
    const risk = probabilities()[cell];
    return (risk === 0 || risk === 1) && wanted(cell, risk === 1);
  });
  if (certain.length === 0) return null;
  const cell = lowest(certain, distance);
  const [safe, mines] = probabilities()[cell] === 0 ? [[cell], []] : [[], [cell]];
  const proof = { technique: 'what-if', level: 4, safe, mines, known: [], steps: [] } as const;
  return { proof: { ...proof, tooLong: true }, cell };
}

/** A proof may pass through unseen cells, whose chances the caller's odds leave out. */
function allChances(position: Position, { odds, assumed = [] }: ProofQuery): Odds['probabilities'] {
  if (odds && assumed.length === 0 && !position.cells.includes('unseen')) return odds.probabilities;
  return chancesIfMines(position, assumed) ?? [];
}

/** More than any squared distance on a board. */
const UNWANTED = 1e6;

/** A proof before it is written out: its steps as they were first taken. */
interface Outline {
  readonly steps: readonly Step[];
  /** Whether a decided cell is a mine that the proof may start from. */
  readonly isKnown: (cell: number) => boolean;
  /** The clues to read, and the unflagged mines to notice. */
  readonly effort: number;
}

/** The first of the candidates whose proof takes the least effort. */
function easiest(
  frontier: Frontier,
  candidates: readonly { deduction: Deduction; cell: number }[],
): Outline & { readonly cell: number } {
  const { cells } = frontier.position;
  const [first, ...others] = candidates;
  let best = { ...outline(frontier, first.deduction), cell: first.cell };
  for (const { deduction, cell } of others) {
    // A proof takes its last step's clues, and more for an unflagged premise. This spares outlines.
    const needsMore = deduction.premises.some((premise) => !isFlagged(cells[premise]));
    if (cluesOf(deduction.step).length + Number(needsMore) >= best.effort) continue;
    const next = outline(frontier, deduction);
    if (next.effort < best.effort) best = { ...next, cell };
  }
  return best;
}

function outline(frontier: Frontier, last: Deduction): Outline {
  const { cells } = frontier.position;
  const isObvious = (cell: number): boolean =>
    frontier
      .numbersAround(cell)
      .some((number) => frontier.cellsOf(number).length === cells[number]);
  const stepsWith = (isKnown: Outline['isKnown']): Outline => {
    const { deductions, given } = trace(frontier, last.premises, isKnown);
    const steps = [...deductions, last].map(({ step }) => step);
    const unflagged = given.filter((cell) => !isFlagged(cells[cell]));
    return { steps, isKnown, effort: steps.flatMap(cluesOf).length + unflagged.length };
  };
  const isFlaggedMine = (cell: number): boolean => frontier.isMine(cell) && isFlagged(cells[cell]);
  const full = stepsWith(isFlaggedMine);
  if (frontier.decided.length === 0) return full;

  // Counting the whole board starts from every mine found before the first step of level 4.
  if (full.steps.flatMap(cluesOf).includes('total')) {
    const hard = frontier.decided.findIndex((cell) => {
      const { deduction } = frontier.recordOf(cell);
      return deduction !== undefined && levelOf(deduction.step) === 4;
    });
    const isEasier = (cell: number): boolean => hard < 0 || frontier.recordOf(cell).index < hard;
    const isCounted = (cell: number): boolean =>
      levelOf(last.step) === 1 && hard < 0 ? isObvious(cell) : isEasier(cell);
    return stepsWith((cell) => isFlaggedMine(cell) || (frontier.isMine(cell) && isCounted(cell)));
  }
  if (full.steps.every((step) => levelOf(step) === 1)) return full;
  return stepsWith((cell) => isFlaggedMine(cell) || (frontier.isMine(cell) && isObvious(cell)));
}

/** Takes an outline's steps again from its known mines alone, and names the hardest. */
function writeOut(frontier: Frontier, { steps, isKnown }: Outline): Proof {
  const knownMines = frontier.decided.filter(isKnown);
  frontier.undoTo(0);
  for (const cell of knownMines) frontier.decide(cell, true);

  const taken: Step[] = [];
  let level: Level = 1;
  let named: Named = { technique: 'all-safe' };
  for (const old of steps) {
    const name = nameStep(frontier, old.kind === 'count' ? frontier.deduce(old).step : old);
    for (const step of retake(frontier, [old]).steps) {
      taken.push(step);
      if (levelOf(step) >= level) [level, named] = [levelOf(step), name];
    }
  }
  // A pattern along a wall is shown whole, unless it is only the start of a longer proof.
  for (const count of taken.length <= 3 ? (named.rest ?? []) : []) {
    if (frontier.slack(count) !== 0) break;
    taken.push(...retake(frontier, [frontier.deduce(count).step]).steps);
  }

  const touched = new Set(taken.flatMap(cluesOf).flatMap((clue) => frontier.cellsOf(clue)));
  const concluded = taken.map(conclusionsOf);
  const isInView = (cell: number): boolean => frontier.position.cells[cell] !== 'unseen';
  return {
    technique: named.technique,
    level,
    safe: ascending(concluded.flatMap(({ safe }) => safe).filter(isInView)),
    mines: ascending(concluded.flatMap(({ mines }) => mines).filter(isInView)),
    known: ascending(knownMines.filter((cell) => touched.has(cell))),
    steps: taken,
  };
}

const ascending = (cells: number[]): number[] => cells.sort((a, b) => a - b);

function squaredDistance({ width }: Position, a: number, b: number): number {
  return ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;
}

/** The first of the items that score lowest. */
function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.min(a, b)))];
}
