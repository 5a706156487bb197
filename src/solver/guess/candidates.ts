import type { Analysis } from '../odds/analysis.ts';
import { sizeOf } from '../odds/mask.ts';
import type { GuessContext } from './context.ts';
import { MANY_SAFE_DIGS, type Dig, type Evaluation } from './evaluation.ts';

const MAX_CANDIDATES = 24;
const MAX_INTERIOR = 10;
/** A later guess is tried only if its risk is this close to the lowest, and below the most. */
const FOLLOW_UP_MARGIN = 0.08;
const MAX_FOLLOW_UP_RISK = 0.45;

/** The guesses to compare in the real position, safest first. */
export function findCandidates(context: GuessContext): number[] {
  const cells = [...context.frontier, ...promisingInterior(context)];
  return context.bySafety(cells).slice(0, MAX_CANDIDATES);
}

function promisingInterior(context: GuessContext): number[] {
  const cells: number[] = [];
  const remoteKinds = new Set<number>();
  for (const cell of context.rankedInterior) {
    const around = context.undecidedAround(cell);
    // Far from the frontier, one corner or edge is as good as the next.
    if (around.every((next) => context.isInterior[next])) {
      if (remoteKinds.has(around.length)) continue;
      remoteKinds.add(around.length);
    }
    if (cells.push(cell) === MAX_INTERIOR) break;
  }
  return cells;
}

/** The digs to try in a supposed position: one that is safe, or else up to three guesses. */
export function findFollowUps(
  { knowledge, rankedInterior }: GuessContext,
  { interior, interiorChance }: Analysis,
  { safeDigs, guesses }: Evaluation,
): Dig[] {
  if (safeDigs.length >= MANY_SAFE_DIGS || (interior > 0 && interiorChance === 0)) return [];
  if (safeDigs.length > 0) {
    // The number with the fewest undecided neighbours is the likeliest to prove something.
    const unknowns = (cell: number): number => sizeOf(knowledge.around[cell]);
    return [{ cell: safeDigs.reduce((a, b) => (unknowns(b) < unknowns(a) ? b : a)), risk: 0 }];
  }
  const cell = rankedInterior.find((each) => knowledge.isInterior(each));
  const digs = cell === undefined ? guesses : [...guesses, { cell, risk: interiorChance }];
  const limit = Math.min(MAX_FOLLOW_UP_RISK, ...digs.map(({ risk }) => risk + FOLLOW_UP_MARGIN));
  return digs.filter(({ risk }) => risk < limit);
}
