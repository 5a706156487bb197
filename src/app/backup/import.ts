import { parseSave, readBackup, type Backup, type ParsedBackup } from 'minewise/formats';
import { errorToData, type ErrorData } from '../../worker/errors.ts';
import { saveGames } from '../storage/attempts.ts';
import { addNewEndings } from '../storage/merge.ts';
import { mergePractice } from '../storage/practice.ts';
import { setAside } from '../storage/set-aside.ts';
import { transact, type Store } from '../storage/store.ts';

export interface ImportCounts {
  /** The games that were new here, or further along than the copy here. */
  readonly added: number;
  readonly known: number;
  readonly unreadable: number;
  /** The finished lessons and the tries at puzzles that were new here. */
  readonly lessons: number;
  readonly puzzles: number;
}

interface Imported extends ImportCounts {
  /** The backup's settings, not yet checked. */
  readonly settings?: Backup['settings'];
  /** Why it stopped early. The games counted stay. */
  readonly error?: ErrorData;
}

/** Reads a backup a part at a time, and merges each with what is stored. Yields the share done. */
export async function* importBackup(store: Store, file: Blob): AsyncGenerator<number, Imported> {
  const total = { added: 0, known: 0, unreadable: 0, lessons: 0, puzzles: 0 };
  let settings: Backup['settings'] = null;
  try {
    for await (const part of readBackup(file)) {
      const counts = await mergeBackup(store, part);
      for (const name of Object.keys(total) as (keyof ImportCounts)[]) total[name] += counts[name];
      settings = part.settings;
      yield part.progress;
    }
    return { ...total, settings };
  } catch (error) {
    return { ...total, settings, error: errorToData(error) };
  } finally {
    store.notify();
  }
}

async function mergeBackup(store: Store, part: ParsedBackup): Promise<ImportCounts> {
  // Endings go first, so that no game that has ended is stored as unfinished on the way.
  const ended = part.games.filter(({ save }) => !save.owner);
  const bulk = await transact(store, (tx) => addNewEndings(tx, ended));
  const unfinished = part.inProgress.filter(({ owner }) => !owner);
  const merged = await saveGames(store, [
    ...bulk.rest.map(({ finishedAt, save }) => ({ savedAt: finishedAt, game: parseSave(save) })),
    ...unfinished.map(({ savedAt = 0, ...save }) => ({ savedAt, game: parseSave(save) })),
  ]);
  const added = bulk.added + merged.filter(({ changed }) => changed).length;

  const { rejected, ...learnt } = await mergePractice(store, part.learn);
  const unreadable = [...part.unreadable.map(({ data }) => data), ...rejected];
  await setAside(store, [...part.setAside, ...unreadable.map((data) => ({ key: 'backup', data }))]);
  const known = ended.length + unfinished.length - added;
  return { added, known, unreadable: unreadable.length, ...learnt };
}
