import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Position } from 'minewise/core';

/** The exports of a module that wraps another solver. */
export interface Peer {
  name: string;
  /** Does the setup that should not be timed, and returns the call that should. */
  prepareOdds: (position: Position) => () => readonly (number | null)[];
}

const load = (path: string) => import(pathToFileURL(resolve(path)).href);

/** A module's `bestMove`, if it has one. Any build of `minewise/solver` does. */
export async function loadPeerMove(
  path: string,
): Promise<((position: Position) => number) | undefined> {
  return (await load(path)).bestMove;
}

export async function loadPeer(path: string): Promise<Peer> {
  const peer = await load(path);
  if (typeof peer.name !== 'string' || typeof peer.prepareOdds !== 'function') {
    throw new Error(
      `${path} must export name and prepareOdds: see docs/developers/performance.md.`,
    );
  }
  return peer;
}
