import { game } from '../locales/en.json?game';
import { techniques } from '../locales/en.json?techniques';
import { createTranslate } from '../locales/translate.ts';
import type { Catalogue, Key, KeyOf, Section, Translate } from '../locales/translate.ts';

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
