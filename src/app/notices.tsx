import type { ReactNode } from 'react';
import type { Site } from './site.ts';
import { useTexts, type Phrase } from './texts/index.ts';

function Line({ phrase, tone }: { phrase: Phrase; tone?: 'good' | 'bad' }): ReactNode {
  return (
    <p className="page-notice" data-tone={tone}>
      {phrase(useTexts())}
    </p>
  );
}

/** Puts a line under the game's message, until the board changes. */
export function say(site: Site, phrase: Phrase, tone?: 'good'): void {
  site.show({ notice: <Line {...{ phrase, tone }} /> });
}

/** Puts a line under the game's message, for the rest of the game. */
export function warn(site: Site, phrase: Phrase): void {
  site.show({ warning: <Line phrase={phrase} tone="bad" /> });
}

export function sayOvertaken(site: Site): void {
  say(site, (t) => t.overtaken);
}

/** Why storage failed, in the player's words. */
export const storageFault =
  (error: unknown): Phrase =>
  (t) =>
    (error as Error | undefined)?.name === 'VersionError' ? t.newerHistory : t.cannotSave;

const toldOfStorage = new WeakSet<Site>();

/** Says that storage is full or denied, once in a visit. */
export function sayCannotSave(site: Site, error?: unknown): void {
  if (!toldOfStorage.has(site)) warn(site, storageFault(error));
  toldOfStorage.add(site);
}
