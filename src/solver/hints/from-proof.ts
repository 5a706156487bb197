import { isFlagged, type Position } from '../../core/game.ts';
import type { Hint, Odds } from '../answers.ts';
import type { Found } from '../proofs/find-proof.ts';
import { cluesOf, conclusionsOf, Frontier } from '../proofs/frontier.ts';
import type { Clue, Step } from '../proofs/proof.ts';
import { StepSearch } from '../proofs/search.ts';
import { levelOf } from '../proofs/techniques.ts';
import { trace } from '../proofs/trace.ts';

const NO_CLUES = { clues: [], keyClues: [], provedMines: [], shared: [], sharedMines: 0 };

/** The hint for a cell that has no proof. */
export function guessHint(cell: number, { probabilities, exact, assumedDensity }: Odds): Hint {
  const risk = probabilities[cell] ?? 0;
  return {
    kind: 'guess',
    cell,
    risk,
    exact,
    reason: 'noProof',
    ...NO_CLUES,
    wrongFlag: false,
    proof: null,
    ...(assumedDensity && { assumedDensity }),
  };
}

/** Sums a proof up as a `Hint`, whose clues must prove the known mines as well. */
export function hintFromProof(position: Position, odds: Odds, { proof, cell }: Found): Hint {
  const frontier = new Frontier(position);
  const safe = proof.safe.includes(cell);
  const wrongFlag = safe && isFlagged(position.cells[cell]);
  const kind = safe ? 'safe' : 'mine';
  const claim = {
    kind,
    cell,
    risk: safe ? 0 : 1,
    exact: true,
    ...NO_CLUES,
    wrongFlag,
    proof,
  } as const;

  const last = proof.steps.findIndex((step) => cellsOf(step).includes(cell));
  const steps = proof.steps.slice(0, last + 1);
  const cited = steps.flatMap(cluesOf);
  const touchedBy = (clues: Clue[]): Set<number> =>
    new Set(clues.flatMap((clue) => frontier.cellsOf(clue)));
  const touched = touchedBy(cited);
  const known = proof.known.filter((mine) => touched.has(mine));
  const support = proof.tooLong ? undefined : stepsProving(frontier, odds, known);
  if (!support) return { ...claim, reason: 'mineTotal', clues: frontier.numbers };

  const all = [...cited, ...support.flatMap(cluesOf)];
  const earlier = steps.slice(0, -1);
  const usesSafeCells = earlier.some((step) => {
    const { mines } = conclusionsOf(step);
    const around = touchedBy([...(steps[last].kind === 'count' ? steps[last].plus : [])]);
    return cellsOf(step).some((other) => !mines.includes(other) && around.has(other));
  });
  const isShort = steps.every((step) => levelOf(step) <= 2) && !usesSafeCells;
  const key = numbersOf(isShort ? cluesOf(steps[last]) : cited);
  const reaches = (number: number): number => Number(frontier.cellsOf(number).includes(cell));
  const keyClues = key.sort((a, b) => reaches(a) - reaches(b));
  const aroundKey = touchedBy(keyClues);
  const proved = [
    ...known,
    ...(isShort ? earlier.flatMap((step) => conclusionsOf(step).mines) : []),
  ];
  const hint = {
    ...claim,
    clues: numbersOf(all).sort((a, b) => a - b),
    keyClues,
    provedMines: proved.filter((mine) => aroundKey.has(mine)),
  };
  if (support.flatMap(cluesOf).includes('total')) {
    return { ...hint, reason: 'mineTotal', provedMines: [] };
  }
  if (cited.includes('total')) return { ...hint, reason: 'mineTotal' };
  if (!isShort) return { ...hint, reason: 'severalClues' };
  if (keyClues.length === 1) return { ...hint, reason: 'oneClue' };

  // The number with more mines has one in each cell of its own, and the rest in the shared cells.
  const [high, low] = numbersOf(cluesOf(steps[last]));
  const shared = frontier.cellsOf(high).filter((next) => frontier.cellsOf(low).includes(next));
  const sharedMines = Number(position.cells[high]) - frontier.cellsOf(high).length + shared.length;
  return { ...hint, reason: 'twoClues', shared, sharedMines };
}

/** Steps that prove the mines without any flag, or nothing if the budget does not reach. */
function stepsProving(frontier: Frontier, odds: Odds, mines: number[]): Step[] | undefined {
  const probabilities = (): Odds['probabilities'] => odds.probabilities;
  const wanted = new Set(mines);
  const isOpen = (cell: number): boolean => wanted.has(cell) && frontier.isUndecided(cell);
  for (const useTotal of Number.isNaN(frontier.minesLeft) ? [false] : [false, true]) {
    const search = new StepSearch(frontier, { maxLevel: 4, useTotal, probabilities });
    while (mines.some(isOpen)) {
      const round = search.next((cell) => (wanted.has(cell) ? 0 : 1));
      if (round.length === 0) break;
      // The steps that prove most of the mines go first, so that few clues are cited.
      for (let least = 8; least >= 0; least--) {
        for (const deduction of round) {
          if (cellsOf(deduction.step).filter(isOpen).length >= least) frontier.apply(deduction);
        }
      }
    }
  }
  if (mines.some(isOpen)) return undefined;
  return trace(frontier, mines, () => false).deductions.map(({ step }) => step);
}

function cellsOf(step: Step): number[] {
  const { safe, mines } = conclusionsOf(step);
  return [...safe, ...mines];
}

const numbersOf = (clues: readonly Clue[]): number[] =>
  [...new Set(clues)].filter((clue) => clue !== 'total');
