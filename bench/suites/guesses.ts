// How often bestMove wins Expert, and by the paired measure how much more often than a peer, or than
// always digging the lowest risk.
import { createGame, isOver, play, PRESETS, type Position } from 'minewise/core';
import { bestMove, mineProbabilities } from 'minewise/solver';
import { chooseMove } from '../../src/solver/guess/index.ts';
import { cpuNow } from '../figures.ts';
import { gainInGame, meanAndError } from '../paired.ts';
import { loadPeerMove } from '../peer.ts';
import type { Options } from '../run.ts';

/** A paired game costs far more than a real one, so fewer are played. */
const PAIRED_SHARE = 0.3;

/** Among equal risks, the first in reading order. */
function lowestRisk(position: Position): number {
  const risks = mineProbabilities(position).probabilities;
  let best = 0;
  for (let cell = 1; cell < risks.length && risks[best] !== 0; cell++) {
    if ((risks[cell] ?? Infinity) < (risks[best] ?? Infinity)) best = cell;
  }
  return best;
}

/** Plays a real game, with one call of `bestMove` for every dig. A win is 1 and a loss 0. */
function playGame(seed: number): number {
  let game = createGame({ ...PRESETS.expert, seed, rules: { firstDig: 'safe', win: 'clear' } });
  while (!isOver(game)) game = play(game, { type: 'dig', cell: bestMove(game), ms: 0 });
  return Number(game.status === 'won');
}

function percent(values: number[]): string {
  const { mean, error } = meanAndError(values);
  return `${(100 * mean).toFixed(2)} ± ${(100 * error).toFixed(2)}`;
}

export default async function guesses({ games = '2000', peer }: Options): Promise<void> {
  if (!/^[1-9]\d*$/.test(games)) throw new Error(`--games must be 1 or more, not "${games}".`);
  console.log(`${games} games of 30×16/99, first dig only safe; ± is one standard error`);
  const peerMove = peer ? await loadPeerMove(peer) : undefined;
  const seeds = [...Array(Number(games)).keys()];

  const start = cpuNow();
  const results = seeds.map(playGame);
  const perSecond = Math.round((seeds.length * 1000) / (cpuNow() - start));
  console.log(`bestMove wins ${percent(results)} % of real games, ${perSecond} a CPU second`);

  const paired = seeds
    .slice(0, Math.ceil(seeds.length * PAIRED_SHARE))
    .map((seed) => gainInGame(chooseMove, peerMove ?? lowestRisk, seed));
  const differences = paired.reduce((sum, game) => sum + game.differences, 0);
  console.log(`Paired measure of ${paired.length} games, ${differences} different choices, in %:`);
  console.table({
    [peerMove ? 'the peer wins' : 'lowest risk wins']: percent(paired.map((g) => g.otherWins)),
    'bestMove gains': percent(paired.map(({ gain }) => gain)),
    'bestMove wins': percent(paired.map(({ gain, otherWins }) => gain + otherWins)),
  });
}
