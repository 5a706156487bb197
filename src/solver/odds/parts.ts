import { CLUE, type Knowledge } from './knowledge.ts';
import { firstBit, offsetOf, sizeOf } from './window.ts';

/** An open number, less the mines that are already proved. */
export interface Clue {
  readonly site: number;
  readonly need: number;
  /** How many undecided sites it touches. */
  readonly room: number;
  readonly groups: Group[];
  /** Its place in its part's `clues`. */
  readonly index: number;
}

/** Undecided sites that touch the same clues, and so share one chance of a mine. */
export interface Group {
  readonly sites: number[];
  readonly clues: Clue[];
  /** Its place in its part's `groups`. */
  readonly index: number;
  chance: number;
}

/** Clues that are chained by shared sites. Only the mine total ties one part to another. */
export interface Part {
  readonly clues: Clue[];
  readonly groups: Group[];
}

/** Where each clue is in its part, from 1; any other number marks a site that has its group. */
let visited = new Int32Array(0);

/** Splits the frontier by breadth-first search, so a part's last clue is far from its first. */
export function findParts(knowledge: Knowledge): Part[] {
  const { clues, around } = knowledge;
  if (visited.length < around.length) visited = new Int32Array(around.length);
  visited.fill(0, 0, around.length);
  const parts: Part[] = [];
  for (const site of clues) {
    if (around[site] !== 0 && visited[site] === 0) parts.push(growPart(knowledge, site));
  }
  return parts;
}

/** The part's clue at a site, which is added if it is new. */
function clueAt({ around, need }: Knowledge, clues: Clue[], site: number): Clue {
  if (visited[site] === 0) {
    const room = sizeOf(around[site]);
    visited[site] = clues.push({ site, need: need[site], room, groups: [], index: clues.length });
  }
  return clues[visited[site] - 1];
}

function growPart(knowledge: Knowledge, start: number): Part {
  const { state, around, stride } = knowledge;
  const clues: Clue[] = [];
  const groups: Group[] = [];
  clueAt(knowledge, clues, start);
  for (const clue of clues) {
    // All of a group touches this clue, so a site can only join a group begun here.
    const begun = groups.length;
    for (let rest = around[clue.site]; rest !== 0; rest &= rest - 1) {
      const site = clue.site + offsetOf(firstBit(rest), stride);
      if (visited[site] !== 0) continue;
      visited[site] = -1;
      const touched: Clue[] = [];
      for (let row = site - stride; row <= site + stride; row += stride) {
        for (let next = row - 1; next <= row + 1; next++) {
          if (state[next] === CLUE) touched.push(clueAt(knowledge, clues, next));
        }
      }
      let index = begun;
      while (index < groups.length && !isSame(groups[index].clues, touched)) index++;
      if (index < groups.length) groups[index].sites.push(site);
      else {
        groups.push({ sites: [site], clues: touched, index, chance: NaN });
        for (const other of touched) other.groups.push(groups[index]);
      }
    }
  }
  return { clues, groups };
}

function isSame(these: readonly Clue[], those: readonly Clue[]): boolean {
  return these.length === those.length && these.every((clue, index) => clue === those[index]);
}
