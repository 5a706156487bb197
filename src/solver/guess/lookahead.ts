import type { Analysis } from '../odds/analysis.ts';
import { sizeOf } from '../odds/mask.ts';
import { findCandidates, findFollowUps } from './candidates.ts';
import { ROUNDING, type GuessContext } from './context.ts';
import { BEST_WORTH, evaluate } from './evaluation.ts';

/** The finalists are the few best after one dig, and no further than this behind the first. */
const MAX_FINALISTS = 4;
const FINALIST_MARGIN = 0.03;
/** A finalist is followed for this many digs, but not beyond a position less likely than this. */
const DEPTH = 4;
const MIN_CHANCE = 0.05;
/** How far a position's worth moves from its evaluation to the result of searching on. Fitted. */
const SEARCH_WEIGHT = 0.85;

/**
 * The guess with the best expected worth, by expectimax: for each number that a dig could show, one
 * count of the position that would follow. All candidates are searched one dig deep, and then the
 * closest few in depth.
 */
export function lookAhead(context: GuessContext): number {
  const candidates = findCandidates(context);
  const finalists = rank(context, candidates, 1, FINALIST_MARGIN).slice(0, MAX_FINALISTS);
  const winners = finalists.length > 1 ? rank(context, finalists, DEPTH, 0) : [];
  return winners[0] ?? finalists[0] ?? candidates[0];
}

/**
 * The candidates within `margin` of the best score, best first. They are tried in the order given,
 * so the budget cuts off the least promising. Of equal scores, as mirror images have, one is kept.
 */
function rank(
  context: GuessContext,
  candidates: readonly number[],
  depth: number,
  margin: number,
): number[] {
  const scored: { cell: number; score: number }[] = [];
  let cutoff = 0;
  for (const cell of candidates) {
    const score = worthOfDig(context, cell, 1 - context.risks[cell], depth, cutoff);
    if (score === undefined) break;
    if (score === 0 || scored.some((other) => Math.abs(other.score - score) < ROUNDING)) continue;
    scored.push({ cell, score });
    cutoff = Math.max(cutoff, score - margin);
  }
  return scored
    .filter(({ score }) => score >= cutoff)
    .sort((a, b) => b.score - a.score)
    .map(({ cell }) => cell);
}

/**
 * The sum of chance times worth over the numbers that a dig can show, whose chances add up to
 * `survival`. It is 0 for a dig that can tell nothing or cannot beat `toBeat`, and undefined if the
 * budget runs out.
 */
function worthOfDig(
  context: GuessContext,
  cell: number,
  survival: number,
  depth: number,
  toBeat: number,
): number | undefined {
  const most = sizeOf(context.knowledge.around[cell]);
  let unseen = survival;
  let total = 0;
  let outcomes = 0;
  for (let shows = 0; shows <= most && unseen > ROUNDING; shows++) {
    if (total + unseen * BEST_WORTH <= toBeat) return 0;
    const counted = context.suppose({ safe: [cell], shows }, (chance, after) => {
      outcomes++;
      unseen -= chance;
      total += chance * worthOfPosition(context, after, chance, depth - 1);
    });
    if (!counted) return undefined;
  }
  return outcomes > 1 ? total : 0;
}

/** The worth of the supposed position, which play reaches with this chance. */
function worthOfPosition(
  context: GuessContext,
  analysis: Analysis,
  chance: number,
  depth: number,
): number {
  const evaluation = evaluate(context, analysis);
  const { worth } = evaluation;
  if (depth === 0 || chance < MIN_CHANCE) return worth;
  let best = 0;
  for (const { cell, risk } of findFollowUps(context, analysis, evaluation)) {
    best = Math.max(best, worthOfDig(context, cell, chance * (1 - risk), depth, best) ?? 0);
  }
  return best === 0 ? worth : worth + SEARCH_WEIGHT * (best / chance - worth);
}
