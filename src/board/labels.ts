import type { Reach } from '../core/cursor.ts';
import type { KeyOf, Translate } from '../locales/translate.ts';
import type { Mark } from './marks.ts';

/** What screen readers call the board, its cells and their marks. The game's `Messages` has them. */
export type BoardMessages = Record<KeyOf<'board'>, string>;

const CELL_NAMES = {
  hidden: 'cellHidden',
  flag: 'cellFlag',
  question: 'cellQuestion',
  mine: 'cellMine',
  flaggedMine: 'cellFlaggedMine',
  exploded: 'cellExploded',
  wrongFlag: 'cellWrongFlag',
  unseen: 'cellUnseen',
  0: 'cellEmpty',
} as const;

const MARK_NAMES = {
  clue: 'markClue',
  support: 'markClue',
  shared: 'markShared',
  given: 'markMine',
  safe: 'markSafe',
  mine: 'markMine',
  guess: 'markGuess',
  start: 'markStart',
  supposedSafe: 'markSupposedSafe',
  supposedMine: 'markSupposedMine',
  broken: 'markBroken',
} as const;

/** What a screen reader calls a cell that shows `value`. */
export function nameOf(value: number | string, t: Translate): string {
  return value in CELL_NAMES ? t(CELL_NAMES[value as keyof typeof CELL_NAMES]) : String(value);
}

/** Why a key left the cursor where it was. */
export const blockedText = (reach: Reach, t: Translate): string =>
  reach === 'covered' ? t('boardNoneCovered') : t('boardEdge');

/** The words for everything in a mark. */
export function markNames(mark: Mark, t: Translate): string[] {
  const { kind, letter, regions, highlighted } = mark;
  const names = [
    letter && t('markLetter', { letter }),
    kind && !(letter && kind === 'clue') && t(MARK_NAMES[kind]),
    regions?.length && t('markRegions', { letters: t.and(regions) }),
    highlighted && t('markHighlighted'),
  ];
  return names.filter((name) => typeof name === 'string');
}
