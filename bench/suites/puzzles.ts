// The time to make a puzzle, as a multiple of an odds call on Expert.
import { createGame, play, PRESETS, type Position } from 'minewise/core';
import { bestMove, makePuzzle, mineProbabilities, TECHNIQUES } from 'minewise/solver';
import { cpuMs, median, round } from '../figures.ts';

const PUZZLES = 101;
const SIDES = [7, 8, 9, 10];

/** Every position of some Expert games after their first dig. */
function expertPositions(): Position[] {
  const positions = [];
  for (let seed = 0; seed < 5; seed++) {
    let game = play(createGame({ ...PRESETS.expert, seed }), { type: 'dig', cell: 0, ms: 0 });
    while (game.status === 'playing') {
      positions.push(game);
      game = play(game, { type: 'dig', cell: bestMove(game), ms: 0 });
    }
  }
  return positions;
}

export default function puzzles(): void {
  const positions = expertPositions();
  const timeOdds = () => cpuMs(() => positions.forEach((one) => mineProbabilities(one)));
  const oddsMs = median(Array.from({ length: 9 }, timeOdds)) / positions.length;
  const all: number[] = [];
  const rows = TECHNIQUES.map(({ id: technique }) => {
    for (let seed = -20; seed < 0; seed++) makePuzzle({ technique, seed, side: SIDES[seed & 3] });
    const ms = Array.from({ length: PUZZLES }, (_, seed) =>
      cpuMs(() => makePuzzle({ technique, seed, side: SIDES[seed & 3] })),
    );
    all.push(...ms);
    return [technique, ms] as const;
  });
  const figures = (ms: number[]) => ({
    'median ms': round(median(ms)),
    '÷ odds': round(median(ms) / oddsMs),
    'worst ms': round(Math.max(...ms)),
  });
  console.log(`An odds call on Expert: ${round(oddsMs)} ms, over ${positions.length} positions`);
  console.table({
    ...Object.fromEntries(rows.map(([technique, ms]) => [technique, figures(ms)])),
    all: figures(all),
  });
}
