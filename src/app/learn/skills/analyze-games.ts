import { parseSave } from 'minewise/formats';
import type { Attempt } from 'minewise/core';
import { analyzeGame, type GameAnalysis } from 'minewise/solver';
import { putAnalysis, unanalyzedGames } from '../../storage/analyses.ts';
import type { Store } from '../../storage/store.ts';
import { tryOrUndefined } from '../../storage/web-storage.ts';

const NOTHING: GameAnalysis = { techniques: {}, loss: null, mistakes: [] };

/**
 * Analyses up to `limit` of the games that have no analysis yet, the latest first. Yields how many
 * of those are left, at the start and after each game.
 */
export async function* analyzeGames(
  store: Pick<Store, 'database'>,
  limit: number,
): AsyncGenerator<number> {
  const ids = (await unanalyzedGames(store)).slice(0, limit);
  let left = ids.length;
  yield left;
  for (const id of ids) {
    const db = await store.database();
    const isDoneByOtherTab = (await db.getKey('analyses', id)) !== undefined;
    const row = isDoneByOtherTab ? undefined : await db.get('games', id);
    if (row !== undefined) {
      const game = tryOrUndefined(() => parseSave(row.save));
      const analysis = game && !game.minesMoved && tryOrUndefined(() => analyzeAttempt(game));
      const counts = Boolean(analysis && !game.assisted);
      await putAnalysis(store, { id, finishedAt: row?.finishedAt, counts }, analysis || NOTHING);
    }
    yield --left;
  }
}

/** With hints, or on a board seen before, a move may look like a guess and not be one. */
function analyzeAttempt(game: Attempt): GameAnalysis {
  const analysis = analyzeGame(game);
  if (!game.assisted) return analysis;
  const losingMove = game.status === 'lost' ? game.moves.length - 1 : undefined;
  return { ...NOTHING, mistakes: analysis.mistakes.filter(({ move }) => move === losingMove) };
}
