import { IntlMessageFormat } from 'intl-messageformat';
import { board } from './en.json?board';
import type { Sections, Values } from './keys.generated.ts';

/** A part of the catalogue. Code imports the English of the sections that it draws. */
export type Section = keyof Sections;

/** The keys of some sections' texts. */
export type KeyOf<Name extends Section> = Sections[Name];

export type Key = KeyOf<Section>;

/** The keys of those of a section's texts that take no arguments. */
export type PlainKey<Name extends Section> = Exclude<KeyOf<Name>, keyof Values>;

/** The arguments that a text takes, as the rest of a call. */
export type ValuesOf<Name extends Key> = Name extends keyof Values ? [values: Values[Name]] : [];

/** Some texts in ICU MessageFormat, and the BCP 47 tag of their language. */
export interface Catalogue {
  readonly tag: string;
  readonly messages: Readonly<Partial<Record<Key, string>>>;
}

/** Formats the texts of these keys, and numbers, in one language. */
export interface Translate<Keys extends Key = KeyOf<'board'>> {
  <Name extends Keys>(key: Name, ...values: ValuesOf<Name>): string;
  readonly tag: string;
  readonly dir: 'ltr' | 'rtl';
  /** Keeps a sum or a size such as "30 × 16" in its order inside a right-to-left text. */
  readonly ltr: (text: string) => string;
  /** The texts in force: the language's, and English where it has none. */
  readonly messages: Readonly<Record<Keys, string>>;
  readonly number: (value: number, decimals?: number) => string;
  /** Takes a share from 0 to 1. */
  readonly percent: (share: number, decimals?: number) => string;
  readonly date: (ms: number, options: Intl.DateTimeFormatOptions) => string;
  readonly sentences: (parts: readonly string[]) => string;
  /** "A; B; C" */
  readonly list: (items: readonly string[]) => string;
  /** "A, B and C" */
  readonly and: (items: readonly string[]) => string;
}

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

const parsed = new Map<string, IntlMessageFormat>();

function formatMessage(message: string, locale: string, values?: object): string {
  const id = `${locale} ${message}`;
  const format =
    parsed.get(id) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  parsed.set(id, format);
  return format.format(values as Record<string, string>) as string;
}

/** A text that the catalogue lacks, or that cannot be formatted, is given in `english`. */
export function createTranslate<Keys extends Key = never>(
  { tag, messages: translated }: Catalogue,
  english?: Readonly<Record<Keys, string>>,
): Translate<Keys | KeyOf<'board'>> {
  const fallback = { ...board, ...english } as Record<Key, string>;
  // A board's digits are 0 to 8 in every language, and a screen has one kind of digit.
  const locale = new Intl.Locale(tag, { numberingSystem: 'latn' }).toString();

  function t(key: Key, values?: object): string {
    const message = translated[key];
    try {
      if (message !== undefined) return formatMessage(message, locale, values);
    } catch (error) {
      console.error(`Minewise cannot format the text "${key}" in ${tag}.`, error);
    }
    return formatMessage(fallback[key], tag.startsWith('en') ? locale : 'en', values);
  }

  const numbers =
    (style: 'decimal' | 'percent') =>
    (value: number, decimals = 0): string =>
      value.toLocaleString(locale, {
        style,
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      });
  const join = (items: readonly string[], key: Key, lastKey = key): string =>
    items.reduce((first, second, index) => {
      const joint = index < items.length - 1 ? key : lastKey;
      return index === 0 ? second : t(joint, { first, second });
    }, '');

  const isRtl = RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? '');

  return Object.assign(t, {
    tag,
    dir: isRtl ? ('rtl' as const) : ('ltr' as const),
    ltr: (text: string) => (isRtl ? `\u2066${text}\u2069` : text),
    messages: { ...fallback, ...translated },
    number: numbers('decimal'),
    percent: numbers('percent'),
    date: (ms: number, options: Intl.DateTimeFormatOptions) =>
      new Date(ms).toLocaleString(locale, options),
    sentences: (parts: readonly string[]) => join(parts.filter(Boolean), 'sentences'),
    list: (items: readonly string[]) => join(items, 'list'),
    and: (items: readonly string[]) => join(items, 'listComma', 'listAnd'),
  });
}

/** Whether a key that was put together at run time names a text. Such texts take no arguments. */
export const hasText = <Keys extends Key>(
  t: Translate<Keys>,
  key: string,
): key is Exclude<Keys, keyof Values> => key in t.messages;
