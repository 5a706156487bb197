import * as v from 'valibot';
import { MinewiseError, type FormatErrorCode } from '../../core/errors.ts';
import { refusal, validate } from '../errors.ts';
import { makeSave, parseSave } from '../save.ts';
import { decoderFor, decodeText, toBytes } from '../text.ts';
import { BackupJson, type BackupContent } from './json.ts';
import type { Backup } from './write.ts';

/** A backup as read: the games that open, and apart from them those that do not. */
export interface ParsedBackup extends Backup {
  readonly unreadable: readonly {
    /** The entry of `games` or `inProgress`, unchanged. */
    readonly data: unknown;
    readonly code: FormatErrorCode;
    readonly message: string;
  }[];
}

/** Some of a backup's entries. Only the last part has the settings and `learn`. */
export interface BackupPart extends ParsedBackup {
  /** The share of the file that is read. It is 1 only in the last part of a whole file. */
  readonly progress: number;
}

/** The most that is held in memory, 256 MB: a file for `parseBackup`, an entry for `readBackup`. */
export const MAX_BACKUP_BYTES = 268_435_456;

/** About 200 Expert games. */
const CHUNK_BYTES = 524_288;

const Timestamp = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Finished = v.object({ finishedAt: Timestamp, save: v.unknown() });
const Unfinished = v.object({ savedAt: v.optional(Timestamp) });

/** Reads a backup file and plays every game in it. A game that fails does not stop the others. */
export function parseBackup(file: Uint8Array | ArrayBuffer | string): ParsedBackup {
  checkLength('The file', typeof file === 'string' ? file.length : file?.byteLength);
  const json = new BackupJson();
  json.write(decodeText(toBytes(file)));
  return checkGames(json.end());
}

/**
 * Reads a backup file of any size, a part at a time, as `parseBackup` would. Leave the loop to
 * cancel. A file that is cut off or damaged gives all that is whole before the fault, and then throws.
 */
export async function* readBackup(file: Blob): AsyncGenerator<BackupPart, void, void> {
  const json = new BackupJson();
  let decoder: TextDecoder | undefined;
  let taken = 0;
  let start = 0;
  const progress = (): number => Math.min(start, file.size - 1) / file.size;
  function* wholeEntries(): Generator<BackupPart> {
    const content = json.take();
    if (!content) return;
    taken = start;
    yield { ...checkGames(content), progress: progress() };
  }

  let rest: BackupContent;
  try {
    for (; start < file.size; start += CHUNK_BYTES) {
      yield* wholeEntries();
      checkLength('An entry of the backup', start - taken);
      const bytes = new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
      decoder ??= decoderFor(bytes);
      json.write(decoder.decode(bytes, { stream: true }));
    }
    rest = json.end();
  } catch (error) {
    yield* wholeEntries();
    const fields = json.wholeFields();
    if (fields.settings || fields.learn)
      yield {
        ...fields,
        games: [],
        inProgress: [],
        setAside: [],
        unreadable: [],
        progress: progress(),
      };
    throw error;
  }
  yield { ...checkGames(rest), progress: 1 };
}

function checkLength(subject: string, length: number): void {
  if (length > MAX_BACKUP_BYTES) {
    throw refusal('too-large', `${subject} is over the limit of 256 MB.`, 'backup-too-large');
  }
}

function checkGames(content: BackupContent): ParsedBackup {
  const unreadable: ParsedBackup['unreadable'][number][] = [];
  const readEach = <Entry>(entries: unknown[], read: (data: unknown) => Entry): Entry[] =>
    entries.flatMap((data) => {
      try {
        return [read(data)];
      } catch (error) {
        if (!(error instanceof MinewiseError)) throw error;
        unreadable.push({ data, code: error.code as FormatErrorCode, message: error.message });
        return [];
      }
    });
  const games = readEach(content.games, (data) => {
    const { finishedAt, save } = validate('The game', Finished, data);
    return { finishedAt, save: makeSave(parseSave(save)) };
  });
  const inProgress = readEach(content.inProgress, (data) => ({
    ...makeSave(parseSave(data)),
    ...validate('The game', Unfinished, data),
  }));
  return { ...content, games, inProgress, unreadable };
}
