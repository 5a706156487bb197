// How often bestMove wins Expert, beside a peer or always digging the lowest risk, on the same boards,
// and the same difference by the sharper paired measure.
import { createGame, isOver, play, PRESETS, type Position } from 'minewise/core';
import { bestMove, mineProbabilities } from 'minewise/solver';
import { cpuNow } from '../figures.ts';
import { gainInGame } from '../paired.ts';
import { loadPeerMove } from '../peer.ts';
import type { Options } from '../run.ts';

/** Among equal risks, the first in reading order. */
function lowestRisk(position: Position): number {
  const risks = mineProbabilities(position).probabilities;
  let best = 0;
  for (let cell = 1; cell < risks.length && risks[best] !== 0; cell++) {
    if ((risks[cell] ?? Infinity) < (risks[best] ?? Infinity)) best = cell;
  }
  return best;
}

/** Plays seeds 0, 1, 2… with one call for every dig. A win is 1 and a loss 0. */
function playAll(choose: (position: Position) => number, games: number) {
  const start = cpuNow();
  const results = Array.from({ length: games }, (_, seed) => {
    let game = createGame({ ...PRESETS.expert, seed, rules: { firstDig: 'safe', win: 'clear' } });
    while (!isOver(game)) game = play(game, { type: 'dig', cell: choose(game), ms: 0 });
    return Number(game.status === 'won');
  });
  return { results, perSecond: Math.round((games * 1000) / (cpuNow() - start)) };
}

/** The mean and its standard error, in per cent. */
function percent(values: number[]): string {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return `${(100 * mean).toFixed(2)} ± ${((100 * Math.sqrt(squares)) / values.length).toFixed(2)}`;
}

export default async function guesses({ games = '2000', peer }: Options): Promise<void> {
  if (!/^[1-9]\d*$/.test(games)) throw new Error(`--games must be 1 or more, not "${games}".`);
  console.log(`${games} games of 30×16/99, first dig only safe; ± is one standard error`);
  const peerMove = peer ? await loadPeerMove(peer) : undefined;
  const [ours, other] = [bestMove, peerMove ?? lowestRisk].map((choose) =>
    playAll(choose, Number(games)),
  );
  const row = ({ results, perSecond }: typeof ours) => ({
    'won %': percent(results),
    'games a CPU second': perSecond,
  });
  console.table({ bestMove: row(ours), [peerMove ? 'peer' : 'lowest risk']: row(other) });
  const gains = ours.results.map((won, seed) => won - other.results[seed]);
  console.log(`Gain on the same boards: ${percent(gains)} points`);

  const paired = ours.results.map((_, seed) => gainInGame(bestMove, peerMove ?? lowestRisk, seed));
  const differences = paired.reduce((sum, game) => sum + game.differences, 0);
  const gain = percent(paired.map((game) => game.gain));
  console.log(`Paired gain, from ${differences} different choices: ${gain} points`);
}
