import { sizeName, type Size } from 'minewise/core';
import type { Texts } from '../texts/index.ts';
import { parseCategory } from '../storage/category.ts';

export function sizeLabel(size: Size, t: Texts): string {
  const name = sizeName(size);
  return name ? t(name) : t('customSize', size);
}

/** A category's size, followed by those of its rules that are not the usual ones. */
export function categoryName(key: string, t: Texts): string {
  const category = parseCategory(key);
  const { firstDig, win, noGuess, logic } = category.rules;
  const parts = [
    sizeLabel(category, t),
    noGuess && t('rule.noGuess'),
    logic && t(`rule.${logic}`),
    win !== 'flags' && t(`rule.${win}`),
    firstDig !== 'opening' && t(`rule.${firstDig}`),
  ];
  return parts.filter(Boolean).join(' · ');
}
