import { TECHNIQUES, techniquesAt, type Level, type Technique } from '../proofs/proof.ts';
import type { Loss } from './analyze.ts';
import { addUp, ENOUGH, puzzleScoreOf, totalOf, trendOf } from './figures.ts';
import type { Analysis, Figures, PuzzleResult } from './figures.ts';

/** The technique that costs the player most in games. */
interface Recommendation {
  readonly technique: Technique;
  /** Whether most of the cost comes from missing it, or from finding it slowly. */
  readonly reason: 'missed' | 'slow';
  /** How often it comes up in a game, on average. */
  readonly perGame: number;
  /** How much longer it takes than a step from one number. */
  readonly extraMs: number;
  /** The games that were lost by missing it. */
  readonly losses: number;
}

/** What a player's recent games and puzzles say of their skills. */
export interface SkillsSummary {
  /** How many games and puzzles the figures come from. */
  readonly games: number;
  readonly puzzles: number;
  /** In the order of `TECHNIQUES`. */
  readonly skills: readonly (Figures & { readonly technique: Technique })[];
  /** Each level's techniques together, which have enough cases sooner. */
  readonly levels: readonly (Figures & { readonly level: Level })[];
  readonly losses: Readonly<Record<Loss, number>>;
  /** Null if there is too little to tell, or nothing to work on. */
  readonly recommendation: Recommendation | null;
}

const RECENT = { games: 50, puzzles: 200 };
const LEVELS = [1, 2, 3, 4] as const;
/** What a miss costs, in the time that it is worth spending to avoid one. */
const MISS_MS = 20_000;
/** What a miss costs besides, if it loses the game. */
const LOSS_MS = 20_000;
/** Even a player who knows a technique misses this share of its cases. Practice does not help. */
const SLIPS = 0.02;
/** A technique that costs less than this in each game is not worth practising. */
const LEAST_COST_MS = 250;

/** Sums up the last 50 games and 200 puzzles. Both lists are oldest first. */
export function summarizeSkills(
  analyses: readonly Analysis[],
  results: readonly PuzzleResult[] = [],
): SkillsSummary {
  const games = analyses.slice(-RECENT.games);
  const puzzles = results.slice(-RECENT.puzzles);
  const figuresOf = (ids: readonly Technique[]): Figures => {
    const { timed, ms } = totalOf(ids, games);
    const { cameUp, found } = addUp(ids.map((id) => totalOf([id], games)));
    return {
      cameUp,
      found,
      enough: cameUp >= ENOUGH,
      ms: Math.min(timed, found) >= ENOUGH ? Math.round(ms) : null,
      trend: trendOf(ids, analyses.slice(-2 * RECENT.games)),
      puzzles: addUp(ids.map((id) => puzzleScoreOf([id], puzzles))),
    };
  };
  const skills = TECHNIQUES.map(({ id }) => ({ technique: id, ...figuresOf([id]) }));
  const levels = LEVELS.map((level) => ({ level, ...figuresOf(techniquesAt(level)) }));
  const losses = { missedSafeCell: 0, provedMine: 0, wrongFlag: 0, poorGuess: 0, badLuck: 0 };
  for (const { loss } of games) if (loss) losses[loss]++;
  const recommendation = recommend(skills, levels, games);
  return { games: games.length, puzzles: puzzles.length, skills, levels, losses, recommendation };
}

/** A few cases count only if they lost a game, were mostly missed, or their level has enough. */
function recommend(
  skills: SkillsSummary['skills'],
  levels: SkillsSummary['levels'],
  games: readonly Analysis[],
): Recommendation | null {
  const oneNumber: Technique[] = ['all-mines', 'all-safe'];
  const baseMs = totalOf(oneNumber, games).ms;
  let best: Recommendation | null = null;
  let bestCost = LEAST_COST_MS * games.length;
  for (const [index, { technique, cameUp, found, ms }] of skills.entries()) {
    const losses = games.filter(({ lostTo }) => lostTo === technique).length;
    const isMostlyMissed = found < cameUp / 2;
    if (losses === 0 && !isMostlyMissed && !levels[TECHNIQUES[index].level - 1].enough) continue;
    const isSlower = ms !== null && ms > baseMs && !oneNumber.includes(technique);
    const extraMs = isSlower ? Math.round(ms - baseMs) : 0;
    const missedCost = Math.max(cameUp - found - SLIPS * cameUp, 0) * MISS_MS + losses * LOSS_MS;
    const slowCost = found * extraMs;
    if (missedCost + slowCost <= bestCost) continue;
    bestCost = missedCost + slowCost;
    const reason = missedCost >= slowCost ? 'missed' : 'slow';
    best = { technique, reason, perGame: cameUp / games.length, extraMs, losses };
  }
  return best;
}
