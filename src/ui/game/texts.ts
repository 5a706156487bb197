import { wholePercent } from '../../board/odds.ts';
import type { Grid } from '../../core/grid.ts';
import type { Logic, Rules } from '../../core/rules.ts';
import { sizeName, type Size } from '../../core/size.ts';
import type { ProofLine } from '../../explain/describe.ts';
import { game } from '../../locales/en.json?game';
import { techniques } from '../../locales/en.json?techniques';
import {
  createTranslate,
  type Catalogue,
  type Key,
  type KeyOf,
  type Section,
  type Translate,
} from '../../locales/translate.ts';
import type { Technique } from '../../solver/proofs/proof.ts';
import type { MessageText } from '../kit/Lines.tsx';

type FirstLoad = 'board' | 'game' | 'techniques';

/** Formats the game's texts, and those of the sections `More`, which load with their features. */
export type Texts<More extends Section = never> = Translate<KeyOf<FirstLoad | More>> & {
  /** The board's rows are drawn as columns, and places are named as the player sees them. */
  readonly transposed: boolean;
};

export function createTexts<More extends Key = never>(
  catalogue: Catalogue,
  transposed = false,
  english?: Readonly<Record<More, string>>,
): Translate<KeyOf<FirstLoad> | More> & Pick<Texts, 'transposed'> {
  const all = { ...game, ...techniques, ...english } as Record<KeyOf<FirstLoad> | More, string>;
  return Object.assign(createTranslate(catalogue, all), { transposed });
}

/** A message that may hold a proof. */
export interface AdviceText extends MessageText {
  readonly technique?: { readonly id: Technique; readonly name: string; readonly reduced: boolean };
  readonly lines?: readonly ProofLine[];
  /** Where on the board it is, for screen readers. */
  readonly place?: string;
}

export function chanceText(chance: number, exact: boolean, t: Texts): string {
  const tiny = chance > 0 && chance < 0.005;
  const text = `${tiny ? '<' : ''}${t.percent(wholePercent(chance) / 100)}`;
  return exact ? text : t('about', { figure: text });
}

export function placeText({ width }: Grid, cell: number, t: Texts): string {
  const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
  return t('place', t.transposed ? { row: column, column: row } : { row, column });
}

export const sizeText = ({ width, height }: Grid, t: Texts): string =>
  t.ltr(`${width} × ${height}`);

/** The name of a grade or preset, else the dimensions. */
export function sizeLabel(size: Size, t: Texts): string {
  const name = sizeName(size);
  return name ? t(name) : sizeText(size, t);
}

export const secondsText = (ms: number, t: Texts, decimals = 2): string =>
  t.number(ms / 1000, decimals);

export const logicName = (logic: Logic | undefined, t: Texts): string =>
  logic
    ? { easy: t('logicEasy'), medium: t('logicMedium'), hard: t('logicHard') }[logic]
    : t('logicAny');

/** Says that a board is no-guess, and the logic that it needs. Empty for an ordinary board. */
export function rulesText({ noGuess, logic }: Rules, t: Texts): string {
  if (!noGuess) return '';
  return logic ? t('noGuessAt', { logic }) : t('noGuess');
}
