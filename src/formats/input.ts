import type { AttemptDetails } from '../core/attempt.ts';
import { MinewiseError } from '../core/errors.ts';
import { isOver, type Game, type Position } from '../core/game.ts';
import { isBackup } from './backup/json.ts';
import type { UnclearSymbol } from './files/content.ts';
import { isBlob, loadFile, readContent, type FileInput } from './files/read-file.ts';
import { hasLink, parseLink } from './link.ts';
import { parsePositionLink } from './position-link.ts';
import { decodeText, toBytes } from './text.ts';

/** What a file or a pasted text turned out to be. */
export type Input =
  /** Not read yet: give it to `readBackup`. */
  | { readonly kind: 'backup'; readonly file: Blob }
  | {
      /** A board is there to be played, even if its first moves are made. A replay was played. */
      readonly kind: 'board' | 'replay';
      /** A Minewise link, or another program's format. */
      readonly source: 'link' | 'file';
      readonly game: Game & Partial<Pick<AttemptDetails, 'assisted' | 'clicks' | 'minesMoved'>>;
      /** The name in the file. It can be anything, so show it as text. */
      readonly player?: string;
    }
  | {
      readonly kind: 'position';
      readonly position: Position;
      /** In a link: the cell whose proof is to be shown. */
      readonly cell?: number;
      /** The symbols to ask the player about, before any answer is given. */
      readonly unclear?: readonly UnclearSymbol[];
    };

/** A backup names its format within this many bytes. */
const START_BYTES = 4096;

/** Reads whatever a player may drop or paste: a backup, a link, a replay, a board or a position. */
export async function readInput(
  file: FileInput,
  name: string = (file as File | null)?.name ?? '',
): Promise<Input> {
  const blob = isBlob(file) ? file : new Blob([toBytes(file) as Uint8Array<ArrayBuffer>]);
  const start = await blob.slice(0, START_BYTES).arrayBuffer();
  if (isBackup(decodeText(new Uint8Array(start)))) return { kind: 'backup', file: blob };

  const source = await loadFile(blob);
  try {
    const content = readContent(source, name);
    if ('position' in content) {
      const { position, unclear } = content;
      return { kind: 'position', position, ...(unclear && { unclear }) };
    }
    const { game, format, player, minesMoved, clicks } = content;
    // Tatham's moves have no times, so his game is one to play on until it is over.
    const isPlayed = format.startsWith('tatham') ? isOver(game) : game.moves.length > 0;
    const kind = isPlayed ? 'replay' : 'board';
    const details = { ...(minesMoved && { minesMoved }), ...(clicks && { clicks }) };
    return { kind, source: 'file', game: { ...game, ...details }, ...(player && { player }) };
  } catch (error) {
    if (!(error instanceof MinewiseError)) throw error;
    const linked = parsePositionLink(source.text);
    if (linked) return { kind: 'position', ...linked };
    if (!hasLink(source.text)) throw error;
    const { game } = parseLink(source.text);
    return { kind: game.moves.length > 0 ? 'replay' : 'board', source: 'link', game };
  }
}
