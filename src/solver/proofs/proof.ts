/** The ways to settle a cell, easiest first, under the names that players use. */
export const TECHNIQUES = [
  { id: 'all-mines', level: 1 },
  { id: 'all-safe', level: 1 },
  { id: 'no-mines-left', level: 1 },
  { id: '1-1', level: 2 },
  { id: '1-2', level: 2 },
  { id: '1-2-1', level: 2 },
  { id: '1-2-2-1', level: 2 },
  { id: 'hole', level: 2 },
  { id: 'corner', level: 3 },
  { id: 'three-numbers', level: 3 },
  { id: 'chain', level: 3 },
  { id: 'mine-count', level: 4 },
  { id: 'what-if', level: 4 },
] as const;

/** The id of one of the `TECHNIQUES`. */
export type Technique = (typeof TECHNIQUES)[number]['id'];

/** 1: one number, or a counter at 0. 2: two numbers. 3: more. 4: the mine total or a supposition. */
export type Level = 1 | 2 | 3 | 4;

/** An open cell, or the number of mines on the whole board. */
export type Clue = number | 'total';

/**
 * Clues to add and to subtract. An undecided cell weighs +1 for each `plus` clue that touches it and
 * −1 for each `minus` one. `need` is the mines that `plus` needs less those that `minus` needs, and
 * `room` is the sum of the positive weights. If `need` equals `room`, the cells of positive weight
 * are mines and those of negative weight are safe. If it is more, the position is impossible.
 */
export interface Count {
  readonly plus: readonly Clue[];
  readonly minus: readonly Clue[];
}

/** A count whose need equals its room, and the cells that it settles. */
export interface CountStep extends Count {
  readonly kind: 'count';
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** Supposes that `cell` is a mine, or is safe, reaches an impossibility, and so proves the opposite. */
export interface SupposeStep {
  readonly kind: 'suppose';
  readonly cell: number;
  readonly mine: boolean;
  readonly steps: readonly Step[];
  readonly impossible: Count;
}

/** One step of a proof. */
export type Step = CountStep | SupposeStep;

/** Why some cells are safe or are mines. */
export interface Proof {
  /** The technique of its hardest step. */
  readonly technique: Technique;
  readonly level: Level;
  /** All the cells in view that its steps prove safe. */
  readonly safe: readonly number[];
  /** All the cells in view that its steps prove to be mines. */
  readonly mines: readonly number[];
  /** The mines that it starts from. Each is provable, and is flagged or follows from easier steps. */
  readonly known: readonly number[];
  readonly steps: readonly Step[];
  /** The one cell in `safe` or `mines` is certain, but its proof is too long to show: no `steps`. */
  readonly tooLong?: true;
}

export const techniquesAt = (level: Level): Technique[] =>
  TECHNIQUES.filter((technique) => technique.level === level).map(({ id }) => id);
