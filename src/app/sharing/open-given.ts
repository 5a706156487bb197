import { readFile, type ImportedFile } from 'minewise/formats';
import { say } from '../notices.tsx';
import { IMPORTED } from '../origins.ts';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { openForeign } from './open-foreign.ts';
import { openLink } from './open-link.ts';
import { explainRefusal } from './refusal.tsx';

/** Enough of a file's start to tell a backup or a link from the rest. */
const HEAD_BYTES = 1024;

/** Opens whatever a file or a text holds: a replay, a board, a position, a link or a backup. */
export async function openGiven(site: Site, given: File | string): Promise<void> {
  const isText = typeof given === 'string';
  let file: ImportedFile;
  try {
    const start = given.slice(0, HEAD_BYTES);
    // Without its zeros, UTF-16 reads as ASCII.
    const head = (typeof start === 'string' ? start : await start.text()).replaceAll('\0', '');
    if (/^[^\w[]{0,3}\s*\{\s*"/.test(head)) {
      const { importBackup } = await import('../backup/import.tsx');
      return await importBackup(site, isText ? new Blob([given]) : given);
    }
    if (isText && /(^\W*|#|%23)(board|game)(=|%3D)/i.test(head)) return await openLink(site, given);
    file = await readFile(given);
  } catch (error) {
    return explainRefusal(site, isText ? 'text' : 'file', error);
  }

  if (file.kind === 'position') {
    const { position } = file;
    await replaceGame(site, (handle) => handle.openPosition(position));
    return;
  }
  const { game, player, minesMoved } = file;
  const opened = await openForeign(site, { ...game, origin: IMPORTED, minesMoved });
  if (opened) say(site, (t) => (game.moves.length > 0 ? t.importedGame(player) : t.importedBoard));
}
