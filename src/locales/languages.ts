import { MinewiseError, quote, type ErrorCode } from '../core/errors.ts';
import type { KeyOf } from './translate.ts';

/** Every text of the component, in ICU MessageFormat. */
export type Messages = Record<
  KeyOf<'board' | 'game' | 'techniques' | 'dialogs' | 'advice' | 'proofs'>,
  string
>;

/** A language, as plain data. */
export interface Language {
  /** Its BCP 47 tag, such as `de` or `pt-BR`. It also decides how numbers are written. */
  readonly tag: string;
  /** Its own name for itself, such as `Deutsch`. */
  readonly name: string;
  /** A text that is missing is shown in English. */
  readonly messages: Partial<Messages>;
}

/** A language tag, such as `de`. It stands for the nearest language that the game speaks. */
export type Locale = string;

type About = Omit<Language, 'messages'>;
type LanguageFile = { readonly about: About } & Record<string, object>;

/** A file's name is its locale. */
export const byLocale = <Value>(files: Record<string, Value>): Record<Locale, Value> =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.replace(/.*\/|\.json$/g, ''), file]),
  );

const files = byLocale(
  import.meta.glob<LanguageFile>(['./*.json', '!./en.json'], { import: 'default' }),
);

/** The tag and name of each language that the game speaks. */
export const LANGUAGES = byLocale(
  import.meta.glob<About>('./*.json', { eager: true, query: '?about', import: 'about' }),
);

/** English needs no texts of its own, since every text falls back to it. */
export const ENGLISH: Language = { ...LANGUAGES.en, messages: {} };

/** Undefined for anything but a language tag. Some browsers report `en-US@posix`. */
export function parseTag(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag);
  } catch {
    return undefined;
  }
}

/** Whether two tags have the same language and script, as `zh-TW` and `zh-Hant` do. */
export function isSameLanguage(a: string, b: string): boolean {
  const [first, second] = [a, b].map((tag) => parseTag(tag)?.maximize());
  return (
    first !== undefined && first.language === second?.language && first.script === second.script
  );
}

/** The game's language for a tag, if it has one. */
export const findLocale = (tag: string): Locale | undefined =>
  Object.keys(LANGUAGES).find((locale) => isSameLanguage(tag, locale));

/** The first of a browser's `navigator.languages` that the game speaks, else English. */
export const matchLocale = (tags: readonly string[]): Locale =>
  tags.map(findLocale).find(Boolean) ?? 'en';

/** The game's language for a host's `locale`, or English. Throws if that is no language tag. */
export function checkedLocale(tag: string, code: ErrorCode): Locale {
  if (/^[a-z]{2,3}\b/i.test(tag)) return matchLocale([tag]);
  throw new MinewiseError(code, `locale must be a tag such as "de" or "pt-BR", not ${quote(tag)}.`);
}

const loaded = new Map([['en', ENGLISH]]);

/** A language, if it has been fetched. */
export const loadedLanguage = (locale: Locale): Language | undefined => loaded.get(locale);

/** Fetches one of `LANGUAGES`. */
export async function loadLanguage(locale: Locale): Promise<Language> {
  let language = loaded.get(locale);
  if (!language) {
    const { about, ...sections } = await files[locale]();
    language = loaded.get(locale) ?? {
      ...about,
      messages: Object.assign({}, ...Object.values(sections)),
    };
    loaded.set(locale, language);
  }
  return language;
}
