import type { Rules, Size } from 'minewise/core';

/** A size and a set of rules. Games are compared only within one. */
export interface Category extends Size {
  readonly rules: Rules;
}

/** Such as `8 8 10 opening flags false`, or `8 8 10 opening flags true hard`. */
export const categoryKey = ({ width, height, mineCount, rules }: Category): string =>
  [width, height, mineCount, rules.firstDig, rules.win, rules.noGuess, rules.logic]
    .join(' ')
    .trim();

export function parseCategory(key: string): Category {
  const [width, height, mineCount, firstDig, win, noGuess, logic] = key.split(' ');
  const rules = { firstDig, win, noGuess: noGuess === 'true', ...(logic && { logic }) } as Rules;
  return { width: Number(width), height: Number(height), mineCount: Number(mineCount), rules };
}
