import { sizeName } from 'minewise/core';
import type { Texts } from '../texts/index.ts';
import { parseTable } from './summary.ts';

/** A table's size, followed by those of its rules that are not the usual ones. */
export function tableName(key: string, t: Texts): string {
  const table = parseTable(key);
  const { firstDig, win, noGuess } = table.rules;
  const name = sizeName(table);
  const parts = [
    name ? t.sizes[name] : t.customSize(table),
    noGuess && t.rules.noGuess,
    win !== 'flags' && t.rules[win],
    firstDig !== 'opening' && t.rules[firstDig],
  ];
  return parts.filter(Boolean).join(' · ');
}
