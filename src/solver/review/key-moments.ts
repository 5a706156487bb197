import { isFlagged, type Move, type Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { KeyMoment, MoveReview } from '../answers.ts';
import { findProof } from '../proofs/find-proof.ts';
import { proveCell } from '../proofs/index.ts';
import type { Judge } from './judge.ts';

/** How many thinks are listed, and the shortest that counts as long. */
const LONG_THINKS = { count: 3, fromMs: 2000 };

const thinkMsOf = (moves: readonly Move[], index: number): number =>
  index === 0 ? 0 : moves[index].ms - moves[index - 1].ms;

/** The indexes of the moves that the player thought about longest. */
export function longestThinks(moves: readonly Move[]): Set<number> {
  const long = [...moves.keys()].filter((index) => thinkMsOf(moves, index) >= LONG_THINKS.fromMs);
  long.sort((a, b) => thinkMsOf(moves, b) - thinkMsOf(moves, a));
  return new Set(long.slice(0, LONG_THINKS.count));
}

/** One of a game's moves, the cells that it digs, and its verdict. */
interface JudgedMove {
  readonly moves: readonly Move[];
  readonly index: number;
  readonly targets: readonly number[];
  readonly review: MoveReview;
}

/** What there was to see before a risky move, or before one that took long. */
export function keyMomentOf(position: Position, judge: Judge, judged: JudgedMove): KeyMoment {
  const odds = judge.currentOdds();
  const { moves, index, targets, review } = judged;
  const { type, cell: played } = moves[index];
  const moment = (
    kind: KeyMoment['kind'],
    cell: number,
    proof = proveCell(position, cell, odds),
  ): KeyMoment => {
    return { move: index, kind, thinkMs: thinkMsOf(moves, index), cell, ...(proof && { proof }) };
  };
  const withRisk = (risk: number, cells: readonly number[]): number | undefined =>
    cells.find((cell) => odds.probabilities[cell] === risk);

  if (review.risk === 0) return moment('longThink', targets[0] ?? played);
  if (review.unavoidable || (review.verdict === 'forcedGuess' && !review.poorGuess)) {
    return moment('forcedGuess', played);
  }
  if (review.poorGuess) return moment('poorGuess', judge.bestGuess());

  const around = type === 'chord' ? neighbours(position, played) : [];
  const flags = around.filter((cell) => isFlagged(position.cells[cell]));
  const wrongFlag = withRisk(0, flags);
  if (wrongFlag !== undefined) return moment('wrongFlag', wrongFlag);
  const mine = withRisk(1, targets);
  if (mine !== undefined) return moment('provedMine', mine);
  const wanted = (_: number, isMine: boolean): boolean => !isMine;
  const safe = findProof(position, { near: played, nearbyLevel: 1, wanted, odds });
  if (safe) return moment('missedSafeCell', safe.cell, safe.proof);
  // The chord was sure to fail, though no one cell is certain: its flags cannot all be right.
  return moment('wrongFlag', flags.find((cell) => odds.probabilities[cell] !== 1) ?? played);
}
