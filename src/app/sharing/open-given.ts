import { readFile, type ImportedFile } from 'minewise/formats';
import { say } from '../notices.tsx';
import { IMPORTED } from '../origins.ts';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { openForeign } from './open-foreign.ts';
import { openLink } from './open-link.ts';
import { explainRefusal } from './refusal.tsx';

/** Enough of a file's start to tell what it is. */
const HEAD = 1024;

const LINK = /(^\W*|#|%23)(board|game)(=|%3D)/i;

async function looksLikeJson(file: Blob): Promise<boolean> {
  const head = await file
    .slice(0, HEAD)
    .text()
    .catch(() => '');
  // Without its zeros and its byte-order mark, UTF-16 reads as ASCII.
  return /^\s*\{\s*"/.test(head.replaceAll('\0', '').replaceAll('\ufffd', ''));
}

/** Opens whatever a file or a text holds: a replay, a board, a position, a link or a backup. */
export async function openGiven(site: Site, given: File | string): Promise<void> {
  const isText = typeof given === 'string';
  if (isText && LINK.test(given.slice(0, HEAD))) return openLink(site, given);
  let file: ImportedFile;
  try {
    file = await readFile(given);
  } catch (error) {
    const blob = new Blob([given]);
    if (!(await looksLikeJson(blob))) return explainRefusal(site, isText ? 'text' : 'file', error);
    return (await import('../backup/import.tsx')).importBackup(site, blob);
  }

  if (file.kind === 'position') {
    const { position } = file;
    await replaceGame(site, (handle) => handle.openPosition(position));
    return;
  }
  const { game, player, minesMoved, format } = file;
  // A Tatham ID comes with its first dig made, and is a board all the same.
  const isReplay = format !== 'tatham' && game.moves.length > 0;
  const opened = await openForeign(site, { ...game, origin: IMPORTED, minesMoved }, isReplay);
  if (opened) say(site, (t) => (isReplay ? t.importedGame(player) : t.importedBoard));
}
