import { parseSave, type ParsedBackup } from 'minewise/formats';
import { saveGames } from './attempts.ts';
import { mergePractice } from './practice.ts';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';

export interface ImportCounts {
  /** The games that were new here, or further along than the copy here. */
  readonly added: number;
  readonly known: number;
  readonly unreadable: number;
  /** The finished lessons and the tries at puzzles that were new here. */
  readonly lessons: number;
  readonly puzzles: number;
}

/** Merges one part of a backup with the games here. It uses no DOM, so a worker can run it. */
export async function mergeBackup(store: Store, part: ParsedBackup): Promise<ImportCounts> {
  // Endings go first, so that no game that has ended is stored as unfinished on the way.
  const games = [
    ...part.games.map(({ finishedAt, save }) => ({ savedAt: finishedAt, game: parseSave(save) })),
    ...part.inProgress.map(({ savedAt = 0, ...save }) => ({ savedAt, game: parseSave(save) })),
  ].filter(({ game }) => !game.owner);
  const added = (await saveGames(store, games)).filter(({ changed }) => changed).length;
  const { rejected, ...learnt } = await mergePractice(store, part.learn);
  const unreadable = [...part.unreadable.map(({ data }) => data), ...rejected].map((data) => ({
    key: 'backup',
    data,
  }));
  await setAside(store, [...part.setAside, ...unreadable]);
  return { added, known: games.length - added, unreadable: unreadable.length, ...learnt };
}
