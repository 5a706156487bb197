import type { GameAnalysis } from 'minewise/solver';
import { putMistake } from './mistakes.ts';
import type { AnalysisRow } from './schema.ts';
import { transact, type Store } from './store.ts';

type Connection = Pick<Store, 'database'>;

/** The ids of the games in the history that have no analysis, the latest first. */
export async function unanalyzedGames(store: Connection): Promise<string[]> {
  const db = await store.database();
  const games = await db.getAllKeys('games');
  const analyzed = new Set(await db.getAllKeys('analyses'));
  const missing = new Set(games.filter((id) => !analyzed.has(id)));
  if (missing.size < 2) return [...missing];
  const byDate = await db.getAllKeysFromIndex('summaries', 'finishedAt');
  return [...new Set([...byDate.reverse().filter((id) => missing.has(id)), ...missing])];
}

/** Stores a game's analysis, unless the game has been deleted meanwhile. */
export const putAnalysis = (
  store: Connection,
  game: { readonly id: string; readonly finishedAt: number; readonly counts: boolean },
  { mistakes, ...analysis }: GameAnalysis,
): Promise<void> =>
  transact(store, async (tx) => {
    if ((await tx.objectStore('games').getKey(game.id)) === undefined) return;
    // A game that is dated in the future was played under a wrong clock.
    const madeAt = game.finishedAt > Date.now() ? 0 : game.finishedAt;
    const row = { ...analysis, countedAt: game.counts ? madeAt : undefined };
    await Promise.all([
      tx.objectStore('analyses').put(row, game.id),
      ...mistakes.map((mistake) =>
        putMistake(tx, { id: `${game.id} ${mistake.move}`, mistake, madeAt }),
      ),
    ]);
  });

/** The analyses of the last `count` games that count, the oldest first. */
export async function recentAnalyses(store: Connection, count: number): Promise<AnalysisRow[]> {
  const index = (await store.database()).transaction('analyses').store.index('countedAt');
  const rows: AnalysisRow[] = [];
  for await (const { value } of index.iterate(null, 'prev')) {
    if (rows.push(value) === count) break;
  }
  return rows.reverse();
}

/** The analyses of the games that count, and ended from `from` until before `to`. */
export const analysesBetween = async (
  store: Connection,
  from: number,
  to: number,
): Promise<AnalysisRow[]> =>
  (await store.database()).getAllFromIndex(
    'analyses',
    'countedAt',
    IDBKeyRange.bound(from, to, false, true),
  );
