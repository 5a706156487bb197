import * as v from 'valibot';
import { MinewiseError } from '../core/errors.ts';
import { checkVersion, refusal, type FormatErrorCode } from './errors.ts';
import { makeSave, parseSave, type Save } from './save.ts';
import { decodeText, toBytes } from './text.ts';

/** Everything that a player has stored. */
export interface Backup {
  /** Finished games. `finishedAt` is in ms since 1970. */
  readonly games: readonly { readonly finishedAt: number; readonly save: Save }[];
  readonly inProgress: readonly Save[];
  readonly settings: Readonly<Record<string, unknown>> | null;
  /** Data that could not be read earlier, kept as it was found. */
  readonly setAside: readonly unknown[];
}

/** A backup as read: the games that open, and apart from them those that do not. */
export interface ParsedBackup extends Backup {
  readonly unreadable: readonly {
    /** The entry of `games` or `inProgress`, unchanged. */
    readonly data: unknown;
    readonly code: FormatErrorCode;
    readonly message: string;
  }[];
}

/** The largest backup that is read: 256 MB. */
export const MAX_BACKUP_BYTES = 268_435_456;

const FORMAT = 'minewise-backup';
const LAST_DATE = 8.64e15;

/** The text of a backup file. */
export function makeBackup({ games, inProgress, settings, setAside }: Backup): string {
  return JSON.stringify({ format: FORMAT, version: 1, games, inProgress, settings, setAside });
}

/** Reads a backup file and plays every game in it. A game that fails does not stop the others. */
export function parseBackup(file: Uint8Array | ArrayBuffer | string): ParsedBackup {
  const json = parseJson(file);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), json)) throw notABackup();
  checkVersion('The backup', json.version);
  const list = v.array(v.unknown());
  const isObject = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);
  const settings = v.custom<Backup['settings']>(isObject);
  const content = v.object({ games: list, inProgress: list, settings, setAside: list });
  const backup = validate('The backup', content, json);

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
  const games = readEach(backup.games, readFinished);
  return { ...backup, games, inProgress: readEach(backup.inProgress, cleanSave), unreadable };
}

function readFinished(data: unknown): Backup['games'][number] {
  const date = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
  const entry = validate('The game', v.object({ finishedAt: date, save: v.unknown() }), data);
  return { ...entry, save: cleanSave(entry.save) };
}

function cleanSave(data: unknown): Save {
  return makeSave(parseSave(data));
}

function parseJson(file: Uint8Array | ArrayBuffer | string): unknown {
  if ((typeof file === 'string' ? file.length : file?.byteLength) > MAX_BACKUP_BYTES) {
    throw refusal('too-large', 'The file is over 256 MB, the limit for a backup.');
  }
  const text = (typeof file === 'string' ? file : decodeText(toBytes(file))).trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(`"${FORMAT}"`)) throw notABackup();
    const reachesEnd = /"setAside"\s*:/.test(text) && text.endsWith('}');
    throw text.startsWith('{') && !reachesEnd
      ? refusal('truncated', 'The backup is cut off before its end.')
      : refusal('damaged', `The backup is damaged. ${(error as Error).message}`);
  }
}

function validate<Output>(
  subject: string,
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const cause = field ? `The field ${field} is not valid.` : 'It is not an object.';
  throw refusal('damaged', `${subject} is damaged. ${cause}`);
}

function notABackup(): MinewiseError {
  return refusal('unknown-format', 'This file is not a Minewise backup.');
}
