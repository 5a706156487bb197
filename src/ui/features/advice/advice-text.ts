import { isFlagged, type Position } from '../../../core/game.ts';
import { neighbours } from '../../../core/grid.ts';
import { describe } from '../../../explain/describe.ts';
import { hintNotes } from '../../../explain/notes.ts';
import type { Advice } from '../../../machine/context.ts';
import type { Hint } from '../../../solver/answers.ts';
import type { Walkthrough } from '../../../solver/walkthrough/slides.ts';
import { chanceText, placeText, type AdviceText, type Texts } from '../../game/texts.ts';

type AdviceTexts = Texts<'advice' | 'proofs'>;

const techniqueOf = ({ technique: id, reduced }: Walkthrough, name: string) => ({
  id,
  name,
  reduced,
});

/** The words for the hint or the "why?" that is showing, if one is. */
export function adviceText(
  advice: Advice,
  board: Position,
  t: AdviceTexts,
  whyKey: string | undefined,
): AdviceText | undefined {
  const { hint, asked } = advice;
  if (asked === 'choosing')
    return { title: t('chooseCell'), detail: t('chooseCellDetail', { key: whyKey ?? 'none' }) };
  if (!hint) return asked === undefined ? undefined : openCellText(board, asked, t);
  if (hint.kind === 'guess') return guessText(advice, hint, board, t);
  const ofCell = t(hint.kind === 'safe' ? 'cellIsSafe' : 'cellIsMine');
  // A host's own solver may give the cell alone.
  const { walkthrough } = advice;
  if (!walkthrough) return titled(ofCell, hint, board, t);
  if (advice.hintShown === 'clues') return lookText(walkthrough, board, t);

  const { technique: name, title, slides } = describe(walkthrough, t);
  const technique = techniqueOf(walkthrough, name);
  const { slide } = advice;
  const { lines } = slides[slide];
  if (slide > 0)
    return { technique, title: t('stepOf', { step: slide, steps: slides.length - 1 }), lines };
  const own = hint.wrongFlag ? t('flagIsWrong') : asked === undefined ? title : ofCell;
  const claim = hint.assumedFlags?.length ? t('ifFlagsRight', { claim: own }) : own;
  const detail = t.sentences(hintNotes(hint, t)) || undefined;
  return { technique, lines, detail, ...titled(claim, hint, board, t) };
}

/** The board shows the place, so only screen readers are told it. */
function titled(title: string, hint: Hint, board: Position, t: AdviceTexts): AdviceText {
  const keys = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;
  const key = hint.wrongFlag ? 'hintWrongFlag' : keys[hint.kind];
  return { title, place: t(key, { place: placeText(board, hint.cell, t) }) };
}

function lookText(walkthrough: Walkthrough, board: Position, t: AdviceTexts): AdviceText {
  const { technique, look } = describe(walkthrough, t);
  const { cells } = walkthrough.look;
  const numbers = cells.filter((cell) => typeof board.cells[cell] === 'number');
  const places = cells.map((cell) => placeText(board, cell, t));
  const title = numbers.length > 0 ? t('hintClues', { clues: numbers.length }) : t('lookAtCell');
  return {
    technique: techniqueOf(walkthrough, technique),
    title: cells.length > 0 ? title : t('hint'),
    place:
      numbers.length > 0
        ? t('hintStartAt', { clue: Number(board.cells[numbers[0]]), place: places[0] })
        : places[0],
    detail: t.sentences([...look.lines.map(({ text }) => text), t('hintAgain')]),
  };
}

function guessText(
  { asked, guessReason }: Advice,
  hint: Hint,
  board: Position,
  t: AdviceTexts,
): AdviceText {
  const risk = chanceText(hint.risk, hint.exact, t);
  if (asked !== undefined) {
    return {
      title: hint.exact ? t('cannotBeKnown') : t('noProofFound'),
      detail: t.sentences([t('riskOfCell', { risk }), ...hintNotes(hint, t)]),
    };
  }
  const sentences = [t('becauseNoProof', { risk })];
  if (guessReason) {
    const lowest = chanceText(guessReason.lowestRisk, hint.exact, t);
    sentences.push(
      t('betterThanSafest', {
        lowest: lowest === risk ? t('slightlyLess') : lowest,
        reason: guessReason.kind,
      }),
    );
  }
  return {
    ...titled(t('bestGuess'), hint, board, t),
    detail: t.sentences([...sentences, ...hintNotes(hint, t, true)]),
  };
}

function openCellText(board: Position, cell: number, t: AdviceTexts): AdviceText | undefined {
  const value = board.cells[cell];
  if (value === 'unseen') return { title: t('cellIsUnseen'), detail: t('cellIsUnseenDetail') };
  if (typeof value !== 'number') return undefined;
  const around = neighbours(board, cell).map((next) => board.cells[next]);
  const covered = around.filter((shown) => typeof shown !== 'number');
  const detail = t('aroundNumber', {
    covered: covered.length,
    flags: covered.filter(isFlagged).length,
  });
  return { title: t('cellIsNumber', { value }), detail };
}
