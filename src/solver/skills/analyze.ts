import { isFlagless } from '../../core/metrics.ts';
import type { Game } from '../../core/game.ts';
import { proveCell } from '../proofs/index.ts';
import type { Technique } from '../proofs/proof.ts';
import { cropAround } from '../puzzles/crop.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { checkedReplay, reviewSteps } from '../review/index.ts';
import { drain, type Steps } from '../steps.ts';
import { decisionsOf, type Decision } from './decisions.ts';
import type { Luck } from './player-knowledge.ts';

/** How a player did at one technique. */
export interface TechniqueTally {
  readonly found: number;
  readonly missed: number;
  /** The geometric mean of the time taken to find it. Absent if it was not found, or not timed. */
  readonly ms?: number;
}

/** Part of a game's board as it stood. Its `cell` is the one that the player should have seen. */
export interface Mistake extends Required<Puzzle> {
  readonly kind: 'missedSafeCell' | 'provedMine' | 'wrongFlag' | 'longThink';
  readonly technique: Technique;
  /** The index of the move in the game. */
  readonly move: number;
  /** The cell of that move, if it lies in this part of the board. */
  readonly played?: number;
}

/** Why a game was lost. */
export type Loss = 'missedSafeCell' | 'provedMine' | 'wrongFlag' | 'poorGuess' | 'badLuck';

/** What one game says of its player's skills, as plain JSON. */
export interface GameAnalysis {
  /** Only the techniques that came up. */
  readonly techniques: Partial<Record<Technique, TechniqueTally>>;
  /** How many finds of each technique the game's guesses bring by luck, on average. */
  readonly luck?: Luck;
  /** Null unless the game was lost. */
  readonly loss: Loss | null;
  /** The technique that would have avoided the loss. */
  readonly lostTo?: Technique;
  readonly mistakes: readonly Mistake[];
}

type Tally = { found: number; missed: number; times: number[] };

/** A think is unusually long if it takes this long, and this many times the game's median move. */
const LONG_THINK = { ms: 3000, medians: 6 };
/** A guess made sooner than this was made without a look, as fast players do to find an opening. */
const LOOK_MS = 300;
/** A longer gap between moves is a break, and says nothing about the technique. */
const BREAK_MS = 120_000;

/** Sorts a game's moves by the technique that each took or missed, and makes puzzles of its mistakes. */
export function analyzeGame(game: Game): GameAnalysis {
  return drain(analysisSteps(game));
}

/** `analyzeGame` with pauses. */
export function* analysisSteps(game: Game): Steps<GameAnalysis> {
  const played = checkedReplay(game);
  const gaps = played.moves.map(({ ms }, index) => ms - (played.moves[index - 1]?.ms ?? ms));
  const medianGap = gaps.toSorted((a, b) => a - b)[gaps.length >> 1];
  const longThinkMs = Math.max(LONG_THINK.ms, LONG_THINK.medians * medianGap);
  const flagless = isFlagless(played);
  const tallies = new Map<Technique, Tally>();
  const tallyOf = (technique: Technique): Tally => {
    const tally = tallies.get(technique) ?? { found: 0, missed: 0, times: [] };
    tallies.set(technique, tally);
    return tally;
  };
  const mistakes: Mistake[] = [];
  let luck: Luck | undefined;
  let lostTo: Technique | undefined;

  for (const decision of decisionsOf(played)) {
    const { technique, outcome, move } = decision;
    yield move / gaps.length;
    const survived = move < gaps.length - 1 || played.status !== 'lost';
    const withoutLook = gaps[move] > 0 && gaps[move] < LOOK_MS;
    for (const [id, finds] of Object.entries(decision.luck ?? {}) as [Technique, number][]) {
      luck = { ...luck, [id]: (luck?.[id] ?? 0) + finds };
    }
    if (!survived && outcome !== 'found') lostTo = technique;
    if (decision.isRepeat || (outcome === 'missedSafeCell' && withoutLook && survived)) continue;
    const tally = tallyOf(technique);
    tally[outcome === 'found' ? 'found' : 'missed']++;
    if (outcome === 'found') {
      // Without flags, finding a mine shows only in the dig that rests on it.
      if (flagless && technique === 'all-safe' && decision.hasNewMine) tallyOf('all-mines').found++;
      if (gaps[move] <= 0 || gaps[move] > BREAK_MS) continue;
      tally.times.push(gaps[move]);
      if (gaps[move] < longThinkMs) continue;
    }
    const mistake = mistakeOf(decision, played);
    if (mistake) mistakes.push(mistake);
  }

  const techniques: Partial<Record<Technique, TechniqueTally>> = {};
  for (const [technique, { times, ...counts }] of tallies) {
    const meanLog = times.reduce((sum, ms) => sum + Math.log(ms), 0) / times.length;
    techniques[technique] = times.length
      ? { ...counts, ms: Math.ceil(Math.exp(meanLog) - 1e-6) }
      : counts;
  }
  if (flagless && luck?.['all-safe']) luck['all-mines'] = luck['all-safe'];
  return { techniques, ...(luck && { luck }), ...(yield* lossOf(played, lostTo)), mistakes };
}

function mistakeOf(
  { outcome, cell, move, shown, odds }: Decision,
  game: Game,
): Mistake | undefined {
  const { width, height, mineCount } = game;
  const cells = shown.map((value, at) =>
    typeof value === 'number' || (value === 'flag' && at !== cell) ? value : 'hidden',
  );
  const position = { width, height, mineCount, cells };
  const proof = proveCell(position, cell, odds());
  if (!proof || proof.tooLong) return undefined;
  const { sources, ...puzzle } = cropAround({ position, mines: game.mines ?? [], cell }, proof);
  const played = sources.indexOf(game.moves[move].cell);
  const isInView = played >= 0 && puzzle.position.cells[played] !== 'unseen';
  const kind = outcome === 'found' ? 'longThink' : outcome;
  return { kind, technique: proof.technique, move, ...puzzle, ...(isInView && { played }) };
}

/** The review's verdict on the losing move, which missed `missed` if that is known. */
function* lossOf(game: Game, missed?: Technique): Steps<Pick<GameAnalysis, 'loss' | 'lostTo'>> {
  if (game.status !== 'lost') return { loss: null };
  const { kind = 'forcedGuess', proof } = (yield* reviewSteps(game)).keyMoments.at(-1) ?? {};
  if (kind === 'forcedGuess' || kind === 'longThink') return { loss: 'badLuck' };
  return proof ? { loss: kind, lostTo: missed ?? proof.technique } : { loss: kind };
}
