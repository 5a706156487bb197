import { wholePercent } from '../board/odds.ts';
import type { Grid } from '../core/grid.ts';
import type { Logic, Rules } from '../core/rules.ts';
import { sizeName, type Size } from '../core/size.ts';
import type { Texts } from './texts.ts';

/** `1:24`, or `1:01:24` from an hour on. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (figure: number): string => String(figure % 60).padStart(2, '0');
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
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

export const sizeText = ({ width, height }: Grid): string => `${width} × ${height}`;

/** The name of a grade or preset, else the dimensions. */
export function sizeLabel(size: Size, t: Texts): string {
  const name = sizeName(size);
  return name ? t(name) : sizeText(size);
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
