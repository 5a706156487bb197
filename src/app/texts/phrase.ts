import { hasText, type KeyOf, type ValuesOf } from '../../locales/translate.ts';
import { isLoadFailure } from '../load-chunk.ts';
import type { Texts } from './index.ts';

type TextKey = KeyOf<'game' | 'page'>;

/** Something to say, as data: it is put into words in the language in use when it is drawn. */
export type Phrase =
  | { readonly key: TextKey; readonly values?: object }
  /** A reader's refusal. Its own message is English, and more exact than the text of its code. */
  | { readonly code: string; readonly reason?: string; readonly message: string };

export const phrase = <Name extends TextKey>(key: Name, ...[values]: ValuesOf<Name>): Phrase => ({
  key,
  values,
});

export function translate(t: Texts, said: Phrase): string {
  if ('key' in said) return t(said.key, said.values as never);
  const key = [said.reason, said.code]
    .map((name) => `refusal.${name}`)
    .find((one) => hasText(t, one));
  return key && !t.tag.startsWith('en') ? t(key) : said.message;
}

/** Several sentences as one text. */
export const translateAll = (t: Texts, phrases: readonly (Phrase | undefined)[]): string =>
  t.sentences(phrases.map((said) => (said ? translate(t, said).trim() : '')));

/** Why storage failed, in the player's words. */
export function storageFailure(error: unknown): Phrase {
  if (isLoadFailure(error)) return phrase('outdated');
  return phrase(
    (error as Error | undefined)?.name === 'VersionError' ? 'newerHistory' : 'cannotSave',
  );
}

/** A line under the game's message. */
export interface Notice {
  readonly text: Phrase;
  /** A second sentence. */
  readonly more?: Phrase;
  readonly tone?: 'good' | 'bad';
  /** The id of a game that has ended. The line then goes on that game's result card. */
  readonly resultOf?: string;
}
