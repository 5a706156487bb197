// Compares two ways to guess with far less noise than counting wins has. The difference between two
// players' win rates is the sum, over the positions of one player's games, of what the other gains
// by its own choice there, if it then plays on (the performance difference lemma).
import { neighbours, PRESETS, type Position } from 'minewise/core';
import { mineProbabilities } from 'minewise/solver';
import { createRandom, type Random } from '../src/core/random.ts';
import { analyze } from '../src/solver/odds/analysis.ts';
import { Budget } from '../src/solver/odds/budget.ts';
import { Knowledge, MINE, UNDECIDED } from '../src/solver/odds/knowledge.ts';

export type Player = (position: Position) => number;

const SIZE = PRESETS.expert;
const ALL_CELLS = [...Array(SIZE.width * SIZE.height).keys()];
const AROUND = ALL_CELLS.map((cell) => neighbours(SIZE, cell));
/** How many layouts are drawn where the two choose differently. */
const LAYOUTS = 2;

/** One of the layouts that fit the position and leave `safe` safe, each as likely as the next. */
function drawLayout(position: Position, random: Random, safe?: number): Set<number> {
  const knowledge = new Knowledge(position);
  const cellsIn = (state: number): number[] =>
    ALL_CELLS.filter((cell) => knowledge.state[knowledge.paddedIndexOf(cell)] === state);
  const decideNext = (): Set<number> | undefined => {
    const analysis = analyze(knowledge, new Budget(Infinity));
    const group = 'exact' in analysis && analysis.components[0]?.groups[0];
    if (group) {
      const kind = random(2 ** 30) / 2 ** 30 < group.chance ? 'mines' : 'safe';
      return knowledge.suppose({ [kind]: [group.cells[0]] }, decideNext);
    }
    const interior = cellsIn(UNDECIDED);
    const drawn = Array.from(
      { length: knowledge.minesLeft },
      () => interior.splice(random(interior.length), 1)[0],
    );
    return new Set([...cellsIn(MINE), ...drawn]);
  };
  const supposed = safe === undefined ? [] : [knowledge.paddedIndexOf(safe)];
  return knowledge.suppose({ safe: supposed }, decideNext) as Set<number>;
}

/** A game that is never lost: a guess on a mine is redrawn as safe, and every risk is counted. */
class WeighedGame {
  /** The chance of having got this far. */
  survival = 1;
  readonly position: Position & { cells: Position['cells'][number][] };
  private mines: Set<number>;
  private readonly random: Random;

  constructor(position: Position, mines: Set<number>, random: Random) {
    this.position = { ...position, cells: [...position.cells] };
    this.mines = mines;
    this.random = random;
  }

  /** Takes a guess, and then every safe cell. Tells whether another guess is needed. */
  guess(cell: number): boolean {
    const { position } = this;
    this.survival *= 1 - Number(mineProbabilities(position).probabilities[cell]);
    if (this.mines.has(cell)) this.mines = drawLayout(position, this.random, cell);
    for (let safe = [cell]; ;) {
      for (const next of safe) {
        if (position.cells[next] !== 'hidden') continue;
        position.cells[next] = AROUND[next].filter((other) => this.mines.has(other)).length;
        if (position.cells[next] === 0) safe.push(...AROUND[next]);
      }
      const { probabilities } = mineProbabilities(position);
      safe = ALL_CELLS.filter((each) => probabilities[each] === 0);
      if (safe.length === 0) return probabilities.some((risk) => risk !== null && risk < 1);
    }
  }
}

/** What `player` gains over `other` in one game that starts in a corner, as a chance of winning. */
export function gainInGame(player: Player, other: Player, seed: number) {
  const random = createRandom(seed);
  const start = { ...SIZE, cells: ALL_CELLS.map(() => 'hidden') };
  const game = new WeighedGame(start, drawLayout(start, random, 0), random);
  let goesOn = game.guess(0);
  game.survival = 1;
  let [gain, differences] = [0, 0];
  while (goesOn) {
    const { position, survival } = game;
    const [ours, theirs] = [player(position), other(position)];
    if (ours !== theirs) differences++;
    for (let drawn = 0; drawn < LAYOUTS && ours !== theirs; drawn++) {
      const [mines, redraws] = [drawLayout(position, random), random(2 ** 30)];
      const chanceAfter = (first: number): number => {
        const rest = new WeighedGame(position, mines, createRandom(redraws));
        for (let cell = first; rest.guess(cell);) cell = player(rest.position);
        return rest.survival;
      };
      gain += (survival * (chanceAfter(ours) - chanceAfter(theirs))) / LAYOUTS;
    }
    goesOn = game.guess(theirs);
  }
  return { gain, differences, otherWins: game.survival };
}
