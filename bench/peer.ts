import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Position } from 'minewise/core';

/** The exports of a module that wraps another solver. */
export interface Peer {
  name: string;
  /** Does the setup that should not be timed, and returns the call that should. */
  prepareOdds: (position: Position) => () => readonly (number | null)[];
}

export async function loadPeer(path: string): Promise<Peer> {
  const peer = await import(pathToFileURL(resolve(path)).href);
  if (typeof peer.name !== 'string' || typeof peer.prepareOdds !== 'function') {
    throw new Error(`${path} must export name and prepareOdds: see docs/performance.md.`);
  }
  return peer;
}
