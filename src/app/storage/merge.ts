// Every game enters the store here, whether from a move, another release or a backup.
import { isOver, type Attempt } from 'minewise/core';
import { parseSave } from 'minewise/formats';
import { forkId, furtherCopy, includesMoves } from './compare.ts';
import { fingerprintOf } from './fingerprint.ts';
import { makeRow, readGame } from './rows.ts';
import type { DatedGame } from './saves.ts';
import type { AttemptRow, GameRow, Transaction } from './schema.ts';
import { markAssisted, noteLayout } from './seen.ts';
import { summarize } from './summary.ts';

export interface GivenGame extends DatedGame {
  /** The moves that this copy last had in common with the store, if that is known. */
  readonly base?: string;
}

export interface Merged {
  /** What the holder of the given copy should now show: that copy, or the one further along. */
  readonly game: Attempt;
  /** Whether more changed in the store than a clock or a cursor. */
  readonly changed: boolean;
}

/** Stores a copy of a game so that no move is lost and no ending is taken back. */
export async function mergeGame(tx: Transaction, given: GivenGame): Promise<Merged> {
  const { game, base } = given;
  const copy = makeRow(given);
  const [row, ending] = await Promise.all([
    tx.objectStore('attempts').get(game.id),
    readGame(tx, 'games', game.id),
  ]);
  const first = ending && makeRow(ending);
  // After an ordinary move the store holds what this tab wrote last, which need not be replayed.
  const isOwnRow = base !== undefined && row?.save?.moves === base;
  const latest = (row && !isOwnRow && (await readGame(tx, 'attempts', game.id))) || ending;
  const stored = isOwnRow ? row : latest && makeRow(latest);
  if (!stored) return write(tx, given, copy);

  if (ending && first && isOver(game)) {
    if (copy.save.moves === first.save.moves) return { game: ending.game, changed: false };
    const followsUndo = game.assisted && first.status === 'lost';
    if (!followsUndo) return fork(tx, given, first);
  }
  const predatesEnding = first && !game.assisted && includesMoves(first, copy);
  const further = predatesEnding ? 'stored' : furtherCopy(copy, stored, base, first);
  const isFirstEnding = isOver(game) && !first;

  if (further === 'given') return write(tx, given, copy, stored, first);
  if (further === 'neither') {
    if (!isFirstEnding || !latest || isOver(stored)) return fork(tx, given, stored);
    // The ending keeps the id, and with it any record that it set.
    const merged = await write(tx, given, copy);
    await fork(tx, latest, copy);
    return merged;
  }

  const isRecorded = isFirstEnding && (await addToHistory(tx, given, copy));
  const becomesAssisted = game.assisted && !stored.save.assisted && !isOver(stored);
  if (becomesAssisted) await markAssisted(tx, [stored]);
  const kept = (await readGame(tx, 'attempts', game.id)) ?? ending ?? given;
  return { game: isOver(game) ? game : kept.game, changed: isRecorded || becomesAssisted };
}

/**
 * Does for many finished games at once what `mergeGame` would, where that is plain: the game is
 * stored already, or nothing stored shares its id or its layout. Gives the `rest` back. One at a
 * time, each game would wait for the database five times.
 */
export async function addNewEndings(
  tx: Transaction,
  rows: readonly GameRow[],
): Promise<{ added: number; rest: GameRow[] }> {
  const [attempts, stored] = await Promise.all([
    tx.objectStore('attempts').getAll(),
    Promise.all(rows.map(({ save }) => tx.objectStore('games').get(save.id))),
  ]);
  const ids = new Set(attempts.map((row) => row?.save?.id));
  const layouts = new Set(attempts.map((row) => row?.layout));
  const writes: Promise<boolean>[] = [];
  const rest = rows.filter(({ finishedAt, save }, index) => {
    if (JSON.stringify(stored[index]?.save) === JSON.stringify(save)) return false;
    const game = parseSave(save);
    const layout = fingerprintOf(game);
    const isTaken = stored[index] !== undefined || ids.has(save.id) || layouts.has(layout);
    if (isTaken || !isOver(game) || game.source?.kind === 'file') return true;
    ids.add(save.id);
    writes.push(addToHistory(tx, { game, savedAt: finishedAt }, { save, layout }));
    return false;
  });
  return { added: (await Promise.all(writes)).length, rest };
}

/** Keeps a copy that has diverged as a game of its own. It has seen the other's cells. */
function fork(tx: Transaction, { game, savedAt }: DatedGame, from: AttemptRow): Promise<Merged> {
  const id = forkId(makeRow({ game, savedAt }), from);
  return mergeGame(tx, { game: { ...game, id, assisted: true }, savedAt });
}

/** Puts the given copy in place of `stored`. `first` is the game's first ending, if it has one. */
async function write(
  tx: Transaction,
  given: GivenGame,
  copy: AttemptRow,
  stored?: AttemptRow,
  first?: AttemptRow,
): Promise<Merged> {
  const isLayoutKnown = stored?.status !== copy.status && (await noteLayout(tx, copy));
  // A result from a backup is not spoiled by a hint that was taken here, in an older copy.
  const inherits = !isOver(copy) || given.base !== undefined;
  const assisted =
    copy.save.assisted || isLayoutKnown || Boolean(first ?? (inherits && stored?.save.assisted));
  const game = { ...given.game, assisted };
  const changed = stored?.save.moves !== copy.save.moves || stored.save.assisted !== assisted;
  const savedAt = changed || given.savedAt > stored.savedAt ? given.savedAt : stored.savedAt;
  const row = { ...copy, savedAt, save: { ...copy.save, assisted } };

  if (isOver(game) && !first && (await addToHistory(tx, { game, savedAt }, row))) {
    await tx.objectStore('attempts').delete(game.id);
  } else {
    await tx.objectStore('attempts').put(row, game.id);
  }
  return { game, changed };
}

/** Records a first ending, unless the board came from a file. Gives whether it did. */
async function addToHistory(
  tx: Transaction,
  { game, savedAt }: DatedGame,
  { save, layout }: Pick<AttemptRow, 'save' | 'layout'>,
): Promise<boolean> {
  if (game.source?.kind === 'file') return false;
  await Promise.all([
    tx.objectStore('games').add({ finishedAt: savedAt, save }, game.id),
    tx.objectStore('summaries').put(summarize(game, savedAt), game.id),
    layout && tx.objectStore('seen').put('revealed', layout),
  ]);
  return true;
}
