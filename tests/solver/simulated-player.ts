import { createGame, neighbours, play } from 'minewise/core';
import { explain, mineProbabilities } from 'minewise/solver';
import { createRandom } from '../../src/core/random.ts';

/** A finished game, one move a second. The player takes any simplest step that it `knows`, or guesses. */
function playWith(knows, guess, size, seed) {
  let game = createGame({ ...size, seed, rules: { win: 'clear' } });
  const move = (type, cell) => (game = play(game, { type, cell, ms: game.moves.length * 1000 }));
  move('dig', (seed * 97) % game.cells.length);
  while (game.status === 'playing') {
    const covered = [...game.cells.keys()].filter((cell) => game.cells[cell] === 'hidden');
    const simplest = explain(game);
    const proof =
      simplest && !knows(simplest)
        ? covered.map((near) => explain(game, { near })).find(knows)
        : simplest;
    if (proof) {
      for (const cell of proof.mines) if (game.cells[cell] !== 'flag') move('flag', cell);
      for (const cell of proof.safe) move('dig', cell);
    } else {
      move('dig', guess(game, covered));
    }
  }
  return game;
}

/** Where the simplest step is the `blind` technique, digs the safest cell that cannot be known. */
export function playBlindTo(blind, size, seed) {
  const safest = (game, covered) => {
    const risks = mineProbabilities(game).probabilities;
    return covered.sort((a, b) => (risks[a] || 1) - (risks[b] || 1))[0];
  };
  return playWith(({ technique }) => technique !== blind, safest, size, seed);
}

/** Where the player does not know the simplest step, digs any cell beside a number, and may be lucky. */
export function playGuessing(knows, size, seed) {
  const random = createRandom(seed);
  const anyBesideNumber = (game, covered) => {
    const isOpen = (cell) => typeof game.cells[cell] === 'number';
    const beside = covered.filter((cell) => neighbours(game, cell).some(isOpen));
    return beside.length > 0 ? beside[random(beside.length)] : covered[0];
  };
  return playWith(knows, anyBesideNumber, size, seed);
}
