import { parseLink, type Link } from 'minewise/formats';
import { say } from '../notices.tsx';
import { IMPORTED, LINKED } from '../origins.ts';
import type { Site } from '../site.ts';
import { openForeign } from './open-foreign.ts';
import { explainRefusal } from './refusal.tsx';

/** Opens the link in the address, and takes it out, so that a reload resumes and does not restart. */
export async function openAddress(site: Site): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hash) return;
  history.replaceState(null, '', pathname + search);
  await openLink(site, hash);
}

export async function openLink(site: Site, text: string): Promise<void> {
  let link: Link;
  try {
    link = parseLink(text);
  } catch (error) {
    return explainRefusal(site, 'link', error);
  }
  const isBoard = link.kind === 'board';
  const opened = await openForeign(
    site,
    { ...link.game, origin: isBoard ? LINKED : IMPORTED },
    link.game.moves.length > 0,
  );
  if (opened) say(site, (t) => (isBoard ? t.linkedBoard : t.linkedGame));
}
