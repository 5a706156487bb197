import type { Attempt } from 'minewise/core';
import { parseSave } from 'minewise/formats';
import { analysisSteps, type GameAnalysis } from '../../../solver/skills/analyze.ts';
import { putAnalysis, unanalyzedGames } from '../../storage/analyses.ts';
import type { Store } from '../../storage/store.ts';

const NOTHING: GameAnalysis = { techniques: {}, loss: null, mistakes: [] };

/** Each report makes every tab read the store again, so they are spaced. */
const REPORT_EVERY_MS = 1500;

/**
 * Analyses up to `limit` of the games that have no analysis yet, the latest first. Yields how many
 * of those were left at its last report.
 */
export async function* analyzeHistory(store: Store, limit: number): AsyncGenerator<number, void> {
  const ids = (await unanalyzedGames(store)).slice(0, limit);
  let report = { left: ids.length, at: performance.now() };
  for (const [index, id] of ids.entries()) {
    yield report.left;
    const db = await store.database();
    const isDoneByOtherTab = (await db.getKey('analyses', id)) !== undefined;
    const row = isDoneByOtherTab ? undefined : await db.get('games', id);
    if (row !== undefined) {
      const steps = analyzeSave(row?.save);
      let step = steps.next();
      for (; !step.done; step = steps.next()) yield report.left;
      const { counts, analysis } = step.value;
      await putAnalysis(store, { id, finishedAt: row?.finishedAt, counts }, analysis);
    }
    const left = ids.length - index - 1;
    if (left > 0 && performance.now() < report.at + REPORT_EVERY_MS) continue;
    report = { left, at: performance.now() };
    store.notify();
  }
}

/** A game that cannot be read or judged gets an empty analysis, so that it is not tried again. */
function* analyzeSave(
  save: unknown,
): Generator<number, { counts: boolean; analysis: GameAnalysis }> {
  try {
    const game = parseSave(save);
    if (game.minesMoved) return { counts: false, analysis: NOTHING };
    const analysis = yield* analysisSteps(game);
    if (!game.assisted) return { counts: true, analysis };
    return { counts: false, analysis: onlyLosingMove(game, analysis) };
  } catch {
    return { counts: false, analysis: NOTHING };
  }
}

/** With hints, or on a board seen before, a move may look like a guess and not be one. */
function onlyLosingMove(game: Attempt, { mistakes }: GameAnalysis): GameAnalysis {
  const losingMove = game.status === 'lost' ? game.moves.length - 1 : undefined;
  return { ...NOTHING, mistakes: mistakes.filter(({ move }) => move === losingMove) };
}
