import { isFlagless } from '../../core/metrics.ts';
import type { Game } from '../../core/game.ts';
import { mineProbabilities } from '../odds/index.ts';
import { proveCell } from '../proofs/index.ts';
import type { Technique } from '../proofs/proof.ts';
import { oneNumberCounts } from '../proofs/short-counts.ts';
import { cutDown } from '../puzzles/cut-down.ts';
import { flaggedFrontier, type Puzzle } from '../puzzles/puzzle.ts';
import { checkedReplay, reviewSteps } from '../review/index.ts';
import { drain, type Steps } from '../steps.ts';
import { decisionsOf, type Decision } from './decisions.ts';

/** How a player did at one technique. */
export interface TechniqueTally {
  readonly found: number;
  readonly missed: number;
  /** The geometric mean of the time taken to find it. Absent if it was not found, or not timed. */
  readonly ms?: number;
}

/** A moment of a game as a small puzzle, whose `cell` is the one that the player should have seen. */
export interface Mistake extends Required<Puzzle> {
  readonly kind: 'missedSafeCell' | 'provedMine' | 'wrongFlag' | 'longThink';
  readonly technique: Technique;
  /** The index of the move in the game. */
  readonly move: number;
}

/** Why a game was lost. */
export type Loss = 'missedSafeCell' | 'provedMine' | 'wrongFlag' | 'poorGuess' | 'badLuck';

/** What one game says of its player's skills, as plain JSON. */
export interface GameAnalysis {
  /** Only the techniques that came up. */
  readonly techniques: Partial<Record<Technique, TechniqueTally>>;
  /** Null unless the game was lost. */
  readonly loss: Loss | null;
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

  for (const decision of decisionsOf(played)) {
    const { technique, outcome, move } = decision;
    yield move / gaps.length;
    const survived = move < gaps.length - 1 || played.status !== 'lost';
    const withoutLook = gaps[move] > 0 && gaps[move] < LOOK_MS;
    if (outcome === 'missedSafeCell' && withoutLook && survived) continue;
    const tally = tallyOf(technique);
    tally[outcome === 'found' ? 'found' : 'missed']++;
    if (outcome === 'found') {
      // Without flags, finding a mine shows only in the dig that rests on it.
      if (flagless && technique === 'all-safe' && decision.hasNewMine) tallyOf('all-mines').found++;
      if (gaps[move] <= 0 || gaps[move] > BREAK_MS) continue;
      tally.times.push(gaps[move]);
      if (gaps[move] < longThinkMs) continue;
    }
    const mistake = mistakeOf(decision, played.mines ?? []);
    if (mistake) mistakes.push(mistake);
  }

  const techniques: Partial<Record<Technique, TechniqueTally>> = {};
  for (const [technique, { times, ...counts }] of tallies) {
    const meanLog = times.reduce((sum, ms) => sum + Math.log(ms), 0) / times.length;
    techniques[technique] = times.length
      ? { ...counts, ms: Math.ceil(Math.exp(meanLog) - 1e-6) }
      : counts;
  }
  return { techniques, loss: yield* lossOf(played), mistakes };
}

function mistakeOf(decision: Decision, mines: readonly number[]): Mistake | undefined {
  const { outcome, cell, move } = decision;
  const position = withEasyFlags(decision);
  const proof = proveCell(position, cell, mineProbabilities(position));
  if (!proof || proof.tooLong) return undefined;
  const kind = outcome === 'found' ? 'longThink' : outcome;
  return { kind, technique: proof.technique, move, ...cutDown({ position, mines, cell }, proof) };
}

/** Flags the mines that single numbers prove, but never the cell to find. */
function withEasyFlags({ position, cell: toFind }: Decision): Decision['position'] {
  const frontier = flaggedFrontier(position);
  for (let counts; (counts = oneNumberCounts(frontier)).length > 0;) {
    for (const count of counts) frontier.apply(frontier.deduce(count));
  }
  const cells = position.cells.map((shown, cell) => {
    if (cell === toFind) return 'hidden';
    return frontier.isMine(cell) ? 'flag' : shown;
  });
  return { ...position, cells };
}

function* lossOf(game: Game): Steps<Loss | null> {
  if (game.status !== 'lost') return null;
  const kind = (yield* reviewSteps(game)).keyMoments.at(-1)?.kind;
  return kind === undefined || kind === 'forcedGuess' || kind === 'longThink' ? 'badLuck' : kind;
}
