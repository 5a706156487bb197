import type { Save } from '../save.ts';

/** Everything that a player has stored. Dates are in ms since 1970. */
export interface Backup {
  readonly games: readonly { readonly finishedAt: number; readonly save: Save }[];
  /** Unfinished games, each with the date on which it was last played, if that is known. */
  readonly inProgress: readonly (Save & { readonly savedAt?: number })[];
  readonly settings: Readonly<Record<string, unknown>> | null;
  /** Progress in the lessons. Like the settings, it is the page's to check. */
  readonly learn?: unknown;
  /** Data that could not be read earlier, kept as it was found. */
  readonly setAside: readonly unknown[];
}

export const BACKUP_FORMAT = 'minewise-backup';

/** How deep the objects and lists of a backup may be nested. A game takes 5 levels. */
export const MAX_DEPTH = 100;

/** A backup file of any size: it is put together from one short string for each game. */
export function writeBackup(backup: Backup): Blob {
  return new Blob(piecesOf(backup), { type: 'application/json' });
}

/** The text of a backup file. */
export function makeBackup(backup: Backup): string {
  return piecesOf(backup).join('');
}

function piecesOf({ games, inProgress, settings, learn, setAside }: Backup): string[] {
  const label = JSON.stringify({ format: BACKUP_FORMAT, version: 1, settings, learn });
  // What was set aside can be anything. As a string, the deepest value can be read again.
  const readable = setAside.map((data) =>
    isDeeperThan(MAX_DEPTH - 2, data) ? JSON.stringify(data) : data,
  );
  const lists = Object.entries({ games, inProgress, setAside: readable }).flatMap(
    ([name, entries]) => [
      `,"${name}":[`,
      ...entries.map((entry, index) => `${index ? ',' : ''}\n${JSON.stringify(entry ?? null)}`),
      ']',
    ],
  );
  return [label.slice(0, -1), ...lists, '}'];
}

function isDeeperThan(levels: number, data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return levels === 0 || Object.values(data).some((inner) => isDeeperThan(levels - 1, inner));
}
