// The cost of reviewing whole Expert games, beside one odds call for each of their moves.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, isOver, play, PRESETS, replay, sizeName, type Game } from 'minewise/core';
import { bestMove, mineProbabilities, reviewGame } from 'minewise/solver';
import { readRecordedGames } from '../../scripts/conformance/recorded-games.ts';
import { cpuMs, round } from '../figures.ts';
import type { Options } from '../run.ts';

const ROUNDS = 7;
const SOLVER_GAMES = 20;

/** Games that `bestMove` wins. It never flags, so each of its moves changes the odds. */
function solverGames(): Game[] {
  const won: Game[] = [];
  for (let seed = 0; won.length < SOLVER_GAMES; seed++) {
    let game = createGame({ ...PRESETS.expert, seed, rules: { win: 'clear' } });
    while (!isOver(game)) game = play(game, { type: 'dig', cell: bestMove(game), ms: 0 });
    if (game.status === 'won') won.push(game);
  }
  return won;
}

function measure(games: Game[]) {
  const positions = games.flatMap((game) => {
    let next = replay(game, []);
    return game.moves.map((move) => {
      const before = next;
      next = play(before, move);
      return before;
    });
  });
  let reviewMs = Infinity;
  let oddsMs = Infinity;
  for (let turn = 0; turn < ROUNDS; turn++) {
    reviewMs = Math.min(
      reviewMs,
      cpuMs(() => games.forEach((game) => reviewGame(game))),
    );
    oddsMs = Math.min(
      oddsMs,
      cpuMs(() => positions.forEach((position) => mineProbabilities(position))),
    );
  }
  return {
    games: games.length,
    moves: positions.length,
    'review ms a game': round(reviewMs / games.length),
    'odds at each move, ms': round(oddsMs / games.length),
    'review ÷ odds': round(reviewMs / oddsMs),
  };
}

export default function review({ data }: Options): void {
  const rows = { 'won by bestMove': measure(solverGames()) };
  if (existsSync(join(data, 'games.jsonl'))) {
    const games = readRecordedGames(data).map((recorded) => replay(recorded, recorded.moves));
    const expert = games.filter((game) => sizeName(game) === 'expert' && game.status === 'won');
    Object.assign(rows, { 'won by people': measure(expert) });
  } else {
    console.log(`games.jsonl is not in ${data}: name its folder with --data.`);
  }
  console.log(`Expert games, CPU time, best of ${ROUNDS}`);
  console.table(rows);
}
