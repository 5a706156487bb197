import { checkChoice, MinewiseError } from '../../core/errors.ts';
import { isFlagged, type Position } from '../../core/game.ts';
import type { ExplainedHint, Hint, HintOptions, Odds } from '../answers.ts';
import { chooseMove } from '../guess/index.ts';
import { chancesIfMines, mineProbabilities } from '../odds/index.ts';
import type { Found } from '../proofs/find-proof.ts';
import { checkOptions, proveCell, proveNext, proveWrongFlag } from '../proofs/index.ts';
import { walkThrough } from '../walkthrough/index.ts';
import { whatCouldHelp } from './could-help.ts';

/** The simplest next step and its proof; or the best guess, when nothing is proved. */
export function findHint(position: Position, options: HintOptions = {}): Hint {
  const odds = mineProbabilities(position);
  checkOptions(position, options);
  checkChoice('invalid-options', 'trustFlags', options.trustFlags ?? false, [true, false]);
  return chooseHint(position, options, odds).hint;
}

/** The hint with its proof laid out as slides, given the position's odds. */
export function explainHint(position: Position, options: HintOptions, odds: Odds): ExplainedHint {
  const chosen = chooseHint(position, options, odds);
  const { proof } = chosen.hint;
  return proof ? { ...chosen, walkthrough: walkThrough(position, proof) } : chosen;
}

function chooseHint(position: Position, options: HintOptions, odds: Odds): ExplainedHint {
  const { cell, near, trustFlags } = options;
  if (cell !== undefined) {
    if (position.cells[cell] === 'unseen') {
      throw new MinewiseError('invalid-cell', `Cell ${cell} is unseen, so it has no hint.`);
    }
    const proof = proveCell(position, cell, odds);
    return { hint: proof ? provedHint(position, { proof, cell }) : guessHint(cell, odds) };
  }
  const flags = [...position.cells.keys()].filter((each) => isFlagged(position.cells[each]));
  const wrong = flags.filter((flag) => odds.probabilities[flag] === 0);
  const found =
    wrong.length > 0
      ? proveWrongFlag(position, wrong, odds, near)
      : proveNext(position, options, odds);
  if (found) return { hint: provedHint(position, found) };

  const unproved = trustFlags ? flags.filter((flag) => odds.probabilities[flag] !== 1) : [];
  if (unproved.length === 0) return bestGuess(position, odds);
  if (!chancesIfMines(position, unproved))
    return bestGuess(position, odds, { flagsConflict: true });
  const trusting = proveNext(position, options, odds, unproved);
  if (!trusting) return bestGuess(position, odds);
  const { known, tooLong } = trusting.proof;
  const assumedFlags = unproved.filter((flag) => tooLong || known.includes(flag));
  return { hint: { ...provedHint(position, trusting), assumedFlags } };
}

function bestGuess(position: Position, odds: Odds, notes?: Partial<Hint>): ExplainedHint {
  const lowestRisk = odds.probabilities.reduce<number>((low, risk) => Math.min(low, risk ?? 1), 1);
  if (lowestRisk === 1) {
    throw new MinewiseError('no-move', 'There is no move left: every covered cell is a mine.');
  }
  const { cell, reason: kind } = chooseMove(position);
  const couldHelp = whatCouldHelp(position);
  const hint = { ...guessHint(cell, odds), ...notes, ...(couldHelp && { couldHelp }) };
  return kind === 'safest' ? { hint } : { hint, guessReason: { kind, lowestRisk } };
}

function provedHint({ cells }: Position, { proof, cell }: Found): Hint {
  const isSafe = proof.safe.includes(cell);
  const wrongFlag = isSafe && isFlagged(cells[cell]);
  return {
    kind: isSafe ? 'safe' : 'mine',
    cell,
    risk: isSafe ? 0 : 1,
    exact: true,
    wrongFlag,
    proof,
  };
}

function guessHint(cell: number, { probabilities, ...quality }: Odds): Hint {
  const risk = probabilities[cell] ?? 0;
  return { kind: 'guess', cell, risk, ...quality, wrongFlag: false, proof: null };
}
