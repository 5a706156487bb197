import type { Settings } from 'minewise';
import { isOver } from 'minewise/core';
import { makeSave, writeBackup, type Backup } from 'minewise/formats';
import type { Unsaved } from '../storage/backup.ts';
import { dateOf } from '../storage/dates.ts';
import type { Store } from '../storage/store.ts';

export interface ExportRequest {
  readonly settings: Settings;
  readonly unsaved: Unsaved;
}

interface Export {
  readonly file: File;
  /** False if the database could not be read, so that the history is missing. */
  readonly isComplete: boolean;
}

/** A backup of everything that can be read. It writes nothing: it is most wanted on a full disk. */
export async function exportBackup(
  store: Store,
  { settings, unsaved }: ExportRequest,
): Promise<Export> {
  const stored = await store
    .database()
    .then((db) => {
      const tx = db.transaction(['games', 'attempts', 'setAside', 'practice']);
      const all = <Name extends 'games' | 'attempts' | 'setAside' | 'practice'>(name: Name) =>
        tx.objectStore(name).getAll();
      return Promise.all([all('games'), all('attempts'), all('setAside'), all('practice')]);
    })
    .catch(() => undefined);
  const [games = [], attempts = [], unreadable = [], practice = []] = stored ?? [];

  // A game may be listed twice, with different moves. An import keeps the one further along.
  for (const { game, savedAt } of unsaved.games) {
    const save = makeSave(game);
    const rows = isOver(game) ? games : attempts;
    if (
      rows.some(
        (row) => row?.save?.id === save.id && (isOver(game) || row.save.moves === save.moves),
      )
    )
      continue;
    if (!isOver(game)) attempts.push({ savedAt, save, status: game.status });
    else if (game.source?.kind !== 'file') games.push({ finishedAt: savedAt, save });
  }

  const unfinished = attempts.filter(
    (row) => row?.save && !isOver(row) && (row.save.moves || row.save.source?.kind !== 'daily'),
  );
  const backup: Backup = {
    games,
    inProgress: unfinished.map(({ save, savedAt }) => ({ ...save, savedAt })),
    settings: { ...settings },
    ...(practice.length > 0 && { learn: practice }),
    setAside: [...unreadable, ...unsaved.unreadable],
  };
  const name = `minewise-${dateOf(new Date())}.json`;
  const file = new File([writeBackup(backup)], name, { type: 'application/json' });
  return { file, isComplete: stored !== undefined };
}
