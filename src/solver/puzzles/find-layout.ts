import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import type { Odds } from '../answers.ts';
import { Budget } from '../odds/budget.ts';
import { Frontier } from '../proofs/frontier.ts';

/** A step is one look at a number. Positions from Expert games take a small part of this. */
const BUDGET = 20_000_000;

/**
 * The mines of a layout that fits the position, and in which `cell` is a mine or is not.
 * A depth-first search along the frontier, which remembers the needs that led nowhere.
 */
export function findLayout(position: Position, odds: Odds, cell: number, mine: boolean): number[] {
  const frontier = new Frontier(position);
  const { need, undecided, numbers, covered } = frontier;
  const riskOf = (other: number): number => odds.probabilities[other] ?? 0;
  frontier.decide(cell, mine);
  for (const other of covered) {
    const risk = odds.probabilities[other];
    if (other !== cell && (risk === 0 || risk === 1)) frontier.decide(other, risk === 1);
  }
  const order = alongFrontier(frontier, cell);
  const interior = frontier.undecidedOf('total').filter((other) => !order.includes(other));
  const fits = (number: number): boolean => need[number] >= 0 && need[number] <= undecided[number];
  const deadEnds = new Set<string>();
  const budget = new Budget(BUDGET);

  function extend(depth: number): boolean {
    const { minesLeft, decided } = frontier;
    // Without a total `minesLeft` is NaN, which rules nothing out.
    if (minesLeft < 0 || minesLeft > interior.length + order.length - depth) return false;
    if (depth === order.length) return true;
    const key = `${depth} ${minesLeft} ${numbers.map((number) => need[number]).join('')}`;
    if (deadEnds.has(key) || !budget.spend(numbers.length)) return false;
    const next = order[depth];
    for (const isMine of riskOf(next) >= 0.5 ? [true, false] : [false, true]) {
      frontier.decide(next, isMine);
      if (frontier.numbersAround(next).every(fits) && extend(depth + 1)) return true;
      frontier.undoTo(decided.length - 1);
    }
    deadEnds.add(key);
    return false;
  }

  if (!numbers.every(fits) || !extend(0)) {
    throw new MinewiseError('too-complex', 'This position is too complex to judge as a puzzle.');
  }
  const minesLeft = frontier.minesLeft || 0;
  const spread = Array.from(
    { length: minesLeft },
    (_, index) => interior[Math.floor(((index + 0.5) * interior.length) / minesLeft)],
  );
  return [...covered.filter((other) => frontier.isMine(other)), ...spread].sort((a, b) => a - b);
}

/** The undecided cells that touch a number, linked ones together, beginning around `first`. */
function alongFrontier(frontier: Frontier, first: number): number[] {
  const order = new Set<number>();
  for (const start of [...frontier.numbersAround(first), ...frontier.numbers]) {
    const linked = new Set([start]);
    for (const number of linked) {
      for (const cell of frontier.undecidedOf(number)) {
        if (!order.has(cell)) for (const next of frontier.numbersAround(cell)) linked.add(next);
        order.add(cell);
      }
    }
  }
  return [...order];
}
