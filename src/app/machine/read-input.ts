// Reads a file, a pasted text or a position's link. It loads on demand, with the formats' readers.
import { parsePositionLink, readInput, type Input } from 'minewise/formats';
import { draftOf } from '../editor/draft.ts';
import type { Opening } from './context.ts';
import type { PageServices } from './services.ts';

/** How a PNG, a JPEG and a WebP begin, read as Latin-1. */
const PICTURE = /^(?:.PNG|ÿØÿ|RIFF....WEBP)/s;

/** What the content opens, or the game in it, which the store has yet to be asked about. */
export async function readContent(
  { run }: PageServices,
  content: Blob | string,
  signal: AbortSignal,
): Promise<Opening | Extract<Input, { source: unknown }>> {
  if (typeof content !== 'string' && (await isPicture(content))) {
    return { kind: 'draft', draft: await run('readPicture', { file: content }, signal) };
  }
  // An answer that was sent as text holds its board and its link, and the link says more.
  const linked = typeof content === 'string' && parsePositionLink(content);
  const input: Input = linked ? { kind: 'position', ...linked } : await readInput(content);
  if (input.kind !== 'position') return input;

  const { position, unclear, cell } = input;
  const draft = draftOf(position, unclear);
  // A grid that states no total is often part of a board, so its sides are asked about first.
  const isComplete =
    linked || position.mineCount !== undefined || position.cells.includes('unseen');
  if (!isComplete) return { kind: 'draft', draft: { ...draft, cut: undefined } };
  if (unclear || (await run('findFault', position, signal))) return { kind: 'draft', draft };
  return { kind: 'position', position, draft, asked: { answer: Boolean(linked), cell } };
}

async function isPicture(file: Blob): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return file.type.startsWith('image/') || PICTURE.test(String.fromCharCode(...start));
}
