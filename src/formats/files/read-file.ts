import { MinewiseError } from '../../core/errors.ts';
import type { Game, Position } from '../../core/game.ts';
import { refusal } from '../errors.ts';
import { decodeText, toBytes } from '../text.ts';
import { allReaders, type FileFormat, type Reader, type Source } from './readers.ts';

/** Another program's file: a replay or a board as a game, or a position without its layout. */
export type ImportedFile = (
  | { readonly kind: 'game'; readonly game: Game }
  | { readonly kind: 'position'; readonly position: Position }
) & {
  readonly format: FileFormat;
  /** The name in the file. It can be anything, so show it as text. */
  readonly player?: string;
  /** The program may have moved mines during play, so the guesses cannot be judged. */
  readonly minesMoved: boolean;
};

/** The largest file that is read: 16 MB. */
export const MAX_FILE_BYTES = 16_777_216;

const MAX_NAME_LENGTH = 100;

/**
 * Reads a file, its bytes or pasted text. The content decides the format; `name` only helps to
 * explain a failure. A `Blob` that is too large is refused unread.
 */
export async function readFile(
  file: Uint8Array | ArrayBuffer | Blob | string,
  name: string = (file as File | null)?.name ?? '',
): Promise<ImportedFile> {
  const bytes = await load(file);
  if (bytes.length === 0) throw refusal('unknown-format', 'The file is empty.');
  const source = { bytes, text: decodeText(bytes) };
  const readers = allReaders();

  // Few formats have a signature, so one file can pass the test of several.
  let failure: MinewiseError | undefined;
  for (const reader of readers) {
    if (!reader.recognises(source)) continue;
    const result = attempt(reader, source);
    if (!(result instanceof MinewiseError)) return result;
    failure ??= result;
  }
  throw failure ?? explainByName(name, readers, source);
}

async function load(file: Parameters<typeof readFile>[0]): Promise<Uint8Array> {
  const isBlob = typeof (file as Blob | null)?.arrayBuffer === 'function';
  if (isBlob) checkLength((file as Blob).size);
  const bytes = toBytes(isBlob ? await (file as Blob).arrayBuffer() : file);
  checkLength(bytes.length);
  return bytes;
}

function checkLength(length: number): void {
  if (length > MAX_FILE_BYTES) throw refusal('too-large', 'The file is over the limit of 16 MB.');
}

function attempt({ format, read }: Reader, source: Source): ImportedFile | MinewiseError {
  try {
    const { player = '', minesMoved = false, ...content } = read(source);
    const name = player
      .slice(0, MAX_NAME_LENGTH)
      .replace(/\p{Cc}/gu, ' ')
      .trim();
    const details = { format, minesMoved, ...(name && { player: name }) };
    return 'game' in content
      ? { kind: 'game', ...content, ...details }
      : { kind: 'position', ...content, ...details };
  } catch (error) {
    if (!(error instanceof MinewiseError)) throw error;
    // Whatever the rules refuse, such as a mine listed twice, is damage to the file.
    const code =
      error.code === 'truncated' || error.code === 'unsupported' ? error.code : 'damaged';
    const subject = format === 'tatham' ? 'game ID' : `.${format} file`;
    return refusal(code, `This ${subject} cannot be read. ${error.message}`);
  }
}

/** A file cut off within its header, or of a later version, can be known by its name alone. */
function explainByName(name: string, readers: readonly Reader[], source: Source): MinewiseError {
  const extension = /\.(mvr|umf|evfs)$/i.exec(name)?.[0];
  if (extension) {
    return refusal('unsupported', `${extension} files cannot be read. Convert the game to RAWVF.`);
  }
  const named = readers.find(({ names }) => names?.test(name));
  const result = named && attempt(named, source);
  if (result instanceof MinewiseError && result.code !== 'damaged') return result;
  const known = 'AVF, RMV, EVF, RAWVF, MVF, MBF, .mine or a game ID of Simon Tatham’s Mines';
  return refusal('unknown-format', `This is none of the formats that can be read: ${known}.`);
}
