import { first as en, type FirstTexts } from './en/first.ts';
import type { LaterTexts } from './en/later.ts';
import { first as zh } from './zh/first.ts';

export type { FirstTexts };

/** Every text of the game. A function takes the figures that go into its sentence. */
export type Messages = FirstTexts & LaterTexts;

/** The languages that the game speaks. */
export type Locale = 'en' | 'zh';

/** Each language's own name for itself, its BCP 47 tag and its texts. */
export const LANGUAGES: Record<Locale, { name: string; tag: string; texts: FirstTexts }> = {
  en: { name: 'English', tag: 'en', texts: en },
  zh: { name: '中文', tag: 'zh-Hans', texts: zh },
};

export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** The first of a browser's `navigator.languages` that the game speaks, else English. */
export function matchLocale(tags: readonly string[]): Locale {
  const wanted = tags.map((tag) => tag.toLowerCase().split('-')[0] as Locale);
  return wanted.find((locale) => LOCALES.includes(locale)) ?? 'en';
}
