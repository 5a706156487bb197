import type { Hint } from '../answers.ts';
import { cluesByCell, isFull, type Clue } from './clues.ts';
import { EFFORT, type KnownMines } from './known-mines.ts';

/** A cell settled by one or two clues, given some mines that are already proved. */
export interface Pattern extends Pick<
  Hint,
  'cell' | 'keyClues' | 'provedMines' | 'shared' | 'sharedMines'
> {
  readonly kind: 'safe' | 'mine';
  readonly reason: 'oneClue' | 'twoClues';
  readonly effort: number;
}

/**
 * The patterns that settle a wanted cell. Each round adds the mines that it proves to `known`, for
 * the next to build on. None builds on a covered safe cell: that cell would be the simpler hint.
 */
export function findPatterns(
  clues: readonly Clue[],
  known: KnownMines,
  wanted: (kind: Pattern['kind'], cell: number) => boolean,
): Pattern[] {
  const found: Pattern[] = [];
  const offer = (pattern: Pattern): void => {
    if (wanted(pattern.kind, pattern.cell)) found.push(pattern);
  };
  const offerSingles = (): void => clues.forEach((clue) => single(clue, known, offer));

  offerSingles();
  if (found.some(({ effort }) => effort === EFFORT.oneClue)) return found;
  do {
    const pairs = allPairs(clues, known);
    pairs.forEach(offer);
    const mines = pairs.filter(({ kind }) => kind === 'mine');
    for (const { cell, effort, keyClues, provedMines } of mines) {
      known.add(cell, effort, known.cite(keyClues, provedMines));
    }
    if (mines.length === 0) break;
    offerSingles();
    if (found.length > 0) allPairs(clues, known).forEach(offer);
  } while (found.length === 0);
  return found;
}

/** A number with just enough covered neighbours, or with all the mines that it needs. */
function single(clue: Clue, known: KnownMines, offer: (pattern: Pattern) => void): void {
  const full = isFull(clue);
  const provedMines = full ? [] : clue.covered.filter((cell) => known.has(cell));
  if (!full && provedMines.length !== clue.mines) return;
  const effort = EFFORT.oneClue + known.effortFor(provedMines);
  const kind = full ? 'mine' : 'safe';
  for (const cell of clue.covered) {
    if (provedMines.includes(cell)) continue;
    const keyClues = [clue.cell];
    offer({
      kind,
      cell,
      reason: 'oneClue',
      effort,
      keyClues,
      provedMines,
      shared: [],
      sharedMines: 0,
    });
  }
}

function allPairs(clues: readonly Clue[], known: KnownMines): Pattern[] {
  const undecided = (clue: Clue): number[] => clue.covered.filter((cell) => !known.has(cell));
  const live = clues.filter(({ covered }) => covered.some((cell) => !known.has(cell)));
  const touching = cluesByCell(live);
  return live.flatMap((high) => {
    const others = new Set(undecided(high).flatMap((cell) => touching.get(cell) ?? []));
    others.delete(high);
    return [...others].flatMap((low) => pair(high, low, known));
  });
}

/**
 * `high` needs so many mines in the cells that it shares with `low` that `low` has none to spare.
 * Then the rest of `low` is safe, and the rest of `high` is mines.
 */
function pair(high: Clue, low: Clue, known: KnownMines): Pattern[] {
  const highOnly = high.covered.filter((cell) => !low.covered.includes(cell));
  const lowOnly = low.covered.filter((cell) => !high.covered.includes(cell));
  const provedMines = lowOnly.filter((cell) => known.has(cell));
  const sharedMines = high.mines - highOnly.length;
  if (sharedMines !== low.mines - provedMines.length) return [];

  const shared = high.covered.filter((cell) => low.covered.includes(cell));
  const effort = EFFORT.twoClues + known.effortFor(provedMines);
  const settle = (kind: Pattern['kind'], cells: number[], keyClues: number[]): Pattern[] =>
    cells
      .filter((cell) => !known.has(cell))
      .map((cell) => ({
        kind,
        cell,
        reason: 'twoClues',
        effort,
        keyClues,
        provedMines,
        shared,
        sharedMines,
      }));
  return [
    ...settle('safe', lowOnly, [high.cell, low.cell]),
    ...settle('mine', highOnly, [low.cell, high.cell]),
  ];
}
