import { isFlagged, type Position } from '../../core/game.ts';
import type { Hint, Odds } from '../answers.ts';
import { cluesOf } from './clues.ts';
import { EFFORT, KnownMines } from './known-mines.ts';
import { findPatterns } from './patterns.ts';
import { ProofSearch, type Proof } from './proofs.ts';
import type { Claim } from './prover.ts';

/** The part of a hint that says what is proved, and how. */
export type Deduction = Proof & Pick<Hint, 'reason'> & Partial<Hint>;

/** The easiest way to settle a wanted cell: by a pattern, else several clues, else the total. */
export function simplestDeduction(
  position: Position,
  odds: Odds,
  near: number | undefined,
  wanted: (kind: Claim['kind'], cell: number) => boolean,
): Deduction | undefined {
  const clues = cluesOf(position);
  const known = new KnownMines(position, clues);
  const distance = ({ cell }: Claim): number => squaredDistance(position, cell, near ?? cell);
  const minesLast = ({ kind }: Claim): number => Number(kind === 'mine');
  const length = (proof: Proof): number => proof.clues.length;

  const byPattern = (): Deduction | undefined => {
    const easiest = least(findPatterns(clues, known, wanted), ({ effort }) => effort, distance);
    const cited = easiest.map(({ effort, ...pattern }) => ({
      ...pattern,
      clues: known.cite(pattern.keyClues, pattern.provedMines),
    }));
    return least(cited, length, minesLast).at(0);
  };
  const pattern = byPattern();
  if (pattern) return pattern;

  const certain = certainties(odds).sort((a, b) => distance(a) - distance(b));
  const claims = certain.filter(({ kind, cell }) => wanted(kind, cell));
  if (claims.length === 0) return undefined;
  const search = new ProofSearch(position, clues);

  // A flagged mine that takes several clues to prove may still complete a pattern.
  const flaggedMines = certain.filter(
    ({ kind, cell }) => kind === 'mine' && isFlagged(position.cells[cell]) && !known.has(cell),
  );
  const behindFlags = search.fromClues(flaggedMines);
  for (const proof of behindFlags) known.add(proof.cell, EFFORT.severalClues, proof.clues);
  const flagPattern = behindFlags.length > 0 && byPattern();
  if (flagPattern) return flagPattern;

  const several = least(search.fromClues(claims), length, distance, minesLast).at(0);
  if (several) return { ...several, reason: 'severalClues' };
  const safeFirst = claims.sort((a, b) => minesLast(a) - minesLast(b));
  return { ...least(search.fromTotal(safeFirst), minesLast, length)[0], reason: 'mineTotal' };
}

function certainties({ probabilities }: Odds): Claim[] {
  return probabilities.flatMap((risk, cell): Claim | [] =>
    risk === 0 || risk === 1 ? { kind: risk === 0 ? 'safe' : 'mine', cell } : [],
  );
}

function squaredDistance({ width }: Position, a: number, b: number): number {
  return ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;
}

/** The items that score lowest on the first measure; of those, on the second; and so on. */
function least<Item>(items: Item[], ...measures: ((item: NoInfer<Item>) => number)[]): Item[] {
  return measures.reduce((rest, measure) => {
    const lowest = rest.reduce((low, item) => Math.min(low, measure(item)), Infinity);
    return rest.filter((item) => measure(item) === lowest);
  }, items);
}
