import { en, type Messages } from './en.ts';
import { zh } from './zh.ts';

export type { Messages };

/** The languages that the game speaks. */
export type Locale = 'en' | 'zh';

/** Each language's own name for itself, its BCP 47 tag and its texts. */
export const LANGUAGES: Record<Locale, { name: string; tag: string; messages: Messages }> = {
  en: { name: 'English', tag: 'en', messages: en },
  zh: { name: '中文', tag: 'zh-Hans', messages: zh },
};

export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** The first of a browser's `navigator.languages` that the game speaks, else English. */
export function matchLocale(tags: readonly string[]): Locale {
  const wanted = tags.map((tag) => tag.toLowerCase().split('-')[0] as Locale);
  return wanted.find((locale) => LOCALES.includes(locale)) ?? 'en';
}
