// How the cost of judging a game grows with its length, in the worst case: every move is a guess.
import { createGame, play, type Game } from 'minewise/core';
import { analyzeGame, reviewGame } from 'minewise/solver';
import { layMines } from '../../src/core/layout.ts';
import { createRandom } from '../../src/core/random.ts';
import { cpuMs, round } from '../figures.ts';

const SIZE = { width: 100, height: 100, mineCount: 2000 };

/** A game of lucky digs all over the largest board, a second apart. */
export function luckyGame(digs: number): Game {
  const random = createRandom(1);
  const mines = new Set(layMines(SIZE, [], random));
  let game = createGame({ ...SIZE, mines: [...mines] });
  while (game.moves.length < digs) {
    const cell = random(game.cells.length);
    if (!mines.has(cell)) game = play(game, { type: 'dig', cell, ms: 1000 * game.moves.length });
  }
  return game;
}

export default function longGames(): void {
  const games = [200, 800, 2000].map(luckyGame);
  const rows = [reviewGame, analyzeGame].map((judge) => {
    judge(games[0]);
    const [short, middle, long] = games.map((game) => round(cpuMs(() => judge(game)) / 1000));
    return [
      judge.name,
      {
        '200 digs, s': short,
        '800, s': middle,
        '2,000, s': long,
        '2,000 ÷ 200': round(long / short),
      },
    ];
  });
  console.log('Scattered lucky digs on 100×100, CPU time. The goal is a ratio of 12.');
  console.table(Object.fromEntries(rows));
}
