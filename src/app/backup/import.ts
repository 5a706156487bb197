import { readBackup, type Backup } from 'minewise/formats';
import { errorToData, type ErrorData } from '../../worker/remote.ts';
import { mergeBackup, type ImportCounts } from '../storage/import-backup.ts';
import type { Store } from '../storage/store.ts';

export interface Imported extends ImportCounts {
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
    return { ...total, error: errorToData(error) };
  }
}
