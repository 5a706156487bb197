import type { Clicks } from '../../core/attempt.ts';
import { MinewiseError, quote } from '../../core/errors.ts';
import type { Game, Position } from '../../core/game.ts';
import { refusal } from '../errors.ts';
import { decodeText, toBytes } from '../text.ts';
import type { Content, FileData } from './content.ts';
import { allReaders, type FileFormat, type Reader } from './readers.ts';

/** Another program's file: a replay or a board as a game, or a position without its layout. */
export type ImportedFile = (
  | { readonly kind: 'game'; readonly game: Game }
  | { readonly kind: 'position'; readonly position: Position }
) & {
  readonly format: FileFormat;
  /** A replay's clicks up to the end of the game, wasted ones included. */
  readonly clicks?: Clicks;
  /** The name in the file. It can be anything, so show it as text. */
  readonly player?: string;
  /** The program may have moved mines during play, so the guesses cannot be judged. */
  readonly minesMoved: boolean;
};

/** A file, its bytes or pasted text. */
export type FileInput = Uint8Array | ArrayBuffer | Blob | string;

type Reading = Content & Pick<ImportedFile, 'format' | 'minesMoved'>;

/** The largest file that is read: 16 MB. */
export const MAX_FILE_BYTES = 16_777_216;

const MAX_NAME_LENGTH = 100;

const WORDS: Record<string, string> = { 0: 'empty', hidden: 'covered', flag: 'a flag' };

const SUBJECTS: Partial<Record<FileFormat, string>> = {
  tatham: 'game ID',
  'tatham-save': 'saved game',
  query: 'link',
  metasweeper: 'copied board',
  grid: 'grid',
};

/**
 * Reads a file, its bytes or pasted text. The content decides the format; `name` only helps to
 * explain a failure. A `Blob` that is too large is refused unread.
 */
export async function readFile(
  file: FileInput,
  name: string = (file as File | null)?.name ?? '',
): Promise<ImportedFile> {
  const content = readContent(await loadFile(file), name);
  if ('game' in content) return { kind: 'game', ...content };
  if (content.unclear) {
    const [{ symbol, meanings }] = content.unclear;
    const choices = meanings.map((meaning) => WORDS[meaning]).join(' or ');
    const advice = 'Write 0 for an empty cell, ? for a covered one and F for a flag.';
    const message = `In this grid, ${quote(symbol)} may be ${choices}. ${advice}`;
    throw refusal('unsupported', message, 'bad-grid');
  }
  const { width, height, mineCount } = content.position;
  if (mineCount === undefined) {
    const advice = `Put a line such as ${width}x${height}x10 above it, for 10 mines.`;
    throw refusal(
      'unsupported',
      `The mine total of this position is missing. ${advice}`,
      'no-mine-total',
    );
  }
  return { kind: 'position', ...content, position: { ...content.position, mineCount } };
}

export function isBlob(file: FileInput): file is Blob {
  return typeof (file as Blob | null)?.arrayBuffer === 'function';
}

export async function loadFile(file: FileInput): Promise<FileData> {
  if (isBlob(file)) checkLength(file.size);
  const bytes = toBytes(isBlob(file) ? await file.arrayBuffer() : file);
  checkLength(bytes.length);
  if (bytes.length === 0) throw refusal('unknown-format', 'The file is empty.');
  return { bytes, text: decodeText(bytes) };
}

export function readContent(source: FileData, name: string): Reading {
  const readers = allReaders();
  // Few formats have a signature, so one file can pass the test of several.
  let failure: MinewiseError | undefined;
  for (const reader of readers) {
    if (!reader.recognises(source)) continue;
    const result = tryReader(reader, source);
    if (!(result instanceof MinewiseError)) return result;
    failure ??= result;
  }
  throw failure ?? explainByName(name, readers, source);
}

function checkLength(length: number): void {
  if (length <= MAX_FILE_BYTES) return;
  throw refusal('too-large', 'The file is over the limit of 16 MB.', 'file-too-large');
}

function tryReader({ format, read }: Reader, source: FileData): Reading | MinewiseError {
  try {
    const { player = '', minesMoved = false, ...content } = read(source);
    const name = player
      .slice(0, MAX_NAME_LENGTH)
      .replace(/\p{Cc}/gu, ' ')
      .trim();
    // Older programs write a name in a code page that they do not state.
    const isReadable = name !== '' && !name.includes('\ufffd');
    return { ...content, format, minesMoved, ...(isReadable && { player: name }) };
  } catch (error) {
    if (!(error instanceof MinewiseError)) throw error;
    // Whatever the rules refuse, such as a mine listed twice, is damage to the file.
    const code = error.code.startsWith('invalid-') ? 'damaged' : error.code;
    const subject = SUBJECTS[format] ?? `.${format} file`;
    const message = `This ${subject} cannot be read. ${error.message}`;
    const reason = error.reason ?? (format === 'grid' ? 'bad-grid' : undefined);
    return new MinewiseError(code, message, reason);
  }
}

/** A file cut off within its header, or of a later version, can be known by its name alone. */
function explainByName(name: string, readers: readonly Reader[], source: FileData): MinewiseError {
  if (/\.evfs$/i.test(name)) {
    const message = 'An .evfs file holds several games. In Metasweeper, export one of them as EVF.';
    return refusal('unsupported', message, 'evf-bundle');
  }
  const extension = /\.(mvr|umf)$/i.exec(name)?.[0];
  if (extension) {
    const message = `${extension} files cannot be read. Convert the game to RAWVF.`;
    return refusal('unsupported', message, 'needs-converter');
  }
  const named = readers.find(({ names }) => names?.test(name));
  const result = named && tryReader(named, source);
  if (result instanceof MinewiseError && result.code !== 'damaged') return result;
  const known = 'AVF, RMV, EVF, RAWVF, MVF, MBF, .mine, Simon Tatham’s Mines or a board as text';
  return refusal('unknown-format', `This is none of the formats that can be read: ${known}.`);
}
