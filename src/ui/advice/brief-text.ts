import type { Position } from '../../core/game.ts';
import type { Texts } from '../../i18n/index.ts';
import type { Advice } from '../../machine/context.ts';
import type { Hint } from '../../solver/answers.ts';
import { leadingClues } from '../board/marks.ts';
import { chanceText, placeText } from '../format.ts';
import type { MessageText } from '../message/message-text.ts';

/** A hint without its proof: in a host's own words, or from a solver that gave no walkthrough. */
export function briefHintText(advice: Advice, hint: Hint, board: Position, t: Texts): MessageText {
  return (advice.hintShown === 'clues' ? clueText : answerText)(hint, board, t);
}

/** The key of the title that names a hint's cell. */
export function titleKeyOf(hint: Hint): 'hintSafe' | 'hintMine' | 'hintGuess' | 'hintWrongFlag' {
  const keys = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;
  return hint.wrongFlag ? 'hintWrongFlag' : keys[hint.kind];
}

/** The first press: where to look. */
function clueText(hint: Hint, board: Position, t: Texts): MessageText {
  const clues = leadingClues(hint);
  const start = t.hintStartAt(Number(board.cells[clues[0]]), placeText(board, clues[0], t));
  const total = hint.reason === 'mineTotal' ? [t.hintCountToo] : [];
  return { title: t.hintClues(clues.length), detail: t.sentences([start, ...total, t.hintAgain]) };
}

/** The second press: the cell, and why. */
function answerText(hint: Hint, board: Position, t: Texts): MessageText {
  const title = t[titleKeyOf(hint)];
  return { title: title(placeText(board, hint.cell, t)), detail: reasonText(hint, board, t) };
}

function reasonText(hint: Hint, board: Position, t: Texts): string {
  const [first, second] = hint.keyClues.map((cell) => Number(board.cells[cell]));
  const safe = hint.kind === 'safe';
  switch (hint.reason) {
    case 'oneClue':
      return (safe ? t.becauseSatisfied : t.becauseFull)(first);
    case 'twoClues':
      return (safe ? t.becauseSharedSafe : t.becauseSharedMine)(first, second, hint.sharedMines);
    case 'severalClues':
      return t.becauseSeveral(safe);
    case 'mineTotal':
      return t.becauseTotal(safe, board.mineCount ?? 0);
    case 'noProof':
      return t.becauseNoProof(chanceText(hint.risk, hint.exact, t));
  }
}
