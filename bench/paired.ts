// Compares two ways to guess with far less noise than counting wins has. The difference between two
// players' win rates is the sum, over the positions of one player's games, of what the other gains
// by its own choice there, if it then plays on (the performance difference lemma).
import { PRESETS, type Position, type Size } from 'minewise/core';
import { createRandom, type Random } from '../src/core/random.ts';
import type { Choice } from '../src/solver/guess/index.ts';
import { drawLayout, fraction, WeighedGame } from './weighed-game.ts';

/** A way to guess. Where it knows its exact chances of winning, no more needs to be played. */
export type Player = (position: Position) => Pick<Choice, 'cell' | 'winChance'>;

/** How many layouts are drawn where the two choose differently. */
const LAYOUTS = 6;
/** Two games that meet with a smaller lead than this are played on only now and then. */
const SMALL_LEAD = 0.05;

/** What `player` gains over `other` in one game that starts in a corner, as a chance of winning. */
export function gainInGame(
  player: Player,
  other: (position: Position) => number,
  seed: number,
  size: Size = PRESETS.expert,
) {
  const random = createRandom(seed);
  const choose = remembering(player);
  const start = { ...size, cells: new Array(size.width * size.height).fill('hidden') };
  const game = new WeighedGame(start, drawLayout(start, random), random(2 ** 32));
  game.guess(0);
  game.survival = 1;
  let [gain, differences] = [0, 0];
  while (!game.isOver) {
    const { position, survival } = game;
    const [{ cell: ours, winChance }, theirs] = [choose(position), other(position)];
    const draws = createRandom(random(2 ** 32));
    if (ours !== theirs) {
      differences++;
      const draw = (): number => drawLead(choose, position, [ours, theirs], draws);
      const lead = winChance
        ? winChance(ours) - winChance(theirs)
        : meanAndError(Array.from({ length: LAYOUTS }, draw)).mean;
      gain += survival * lead;
    }
    game.guess(theirs);
  }
  return { gain, differences, otherWins: game.survival };
}

/** How much likelier the first guess is to win than the second, on one drawn layout. */
function drawLead(player: Player, position: Position, guesses: number[], random: Random): number {
  const [mines, seed] = [drawLayout(position, random), random(2 ** 32)];
  const [one, other] = guesses.map((cell) => {
    const game = new WeighedGame(position, mines, seed);
    game.guess(cell);
    return game;
  });
  while (!one.isOver || !other.isOver) {
    if (!one.isOver && !other.isOver && one.hasMet(other)) {
      // Most pairs meet with next to no lead. Those that are played on count for the others too.
      const lead = one.survival - other.survival;
      const share = Math.min(Math.abs(lead) / SMALL_LEAD, 1);
      if (fraction(random) >= share) return 0;
      one.survival = lead / share;
      while (!one.isOver) playOn(player, one);
      return one.survival;
    }
    const isBehind = other.isOver || (!one.isOver && one.covered > other.covered);
    playOn(player, isBehind ? one : other);
  }
  return one.survival - other.survival;
}

function playOn(player: Player, game: WeighedGame): void {
  const { cell, winChance } = player(game.position);
  if (!winChance) return game.guess(cell);
  game.survival *= winChance(cell);
  game.isOver = true;
}

function remembering(player: Player): Player {
  const choices = new Map<string, ReturnType<Player>>();
  return (position) => {
    const key = position.cells.join();
    const choice = choices.get(key) ?? player(position);
    choices.set(key, choice);
    return choice;
  };
}

/** The mean of some independent values, and its standard error. */
export function meanAndError(values: readonly number[]): { mean: number; error: number } {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares) / values.length };
}
