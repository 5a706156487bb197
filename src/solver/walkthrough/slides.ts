import type { Technique } from '../proofs/proof.ts';

/** What one number says, once its known mines are taken off. */
export interface NumberFacts {
  readonly letter: string;
  /** The number that the cell shows. */
  readonly value: number;
  /** The known mines around it that have a flag, and those that have none. */
  readonly flags: number;
  readonly mines: number;
  /** The mines that it still needs, and the undecided cells that it has for them. */
  readonly need: number;
  readonly cells: number;
}

/** One side of a count: its numbers' letters, with `total` for the whole board, and their needs. */
export interface Side {
  readonly letters: readonly string[];
  readonly needs: readonly number[];
  readonly sum: number;
}

/** A count's two sides, and how many mines its cells of positive weight can give. */
export interface Comparison {
  readonly plus: Side;
  readonly minus: Side;
  readonly room: number;
}

/** Some cells that belong to one side only. */
export interface OwnCells {
  readonly side: Side;
  readonly cells: number;
}

/** A limit on the cells that some numbers share with others, all given by their letters. */
export interface LimitFacts {
  readonly atLeast: boolean;
  readonly mines: number;
  readonly from: readonly string[];
  readonly others: readonly string[];
}

/** Every sentence of a proof, with the facts that go into it. Each language has its own words. */
export interface SentenceFacts {
  needs: NumberFacts;
  hasAll: NumberFacts;
  needsAll: NumberFacts;
  tooMany: NumberFacts;
  tooFew: NumberFacts;
  minesLeft: { readonly total: number; readonly left: number; readonly allFlagged: boolean };
  contains: Comparison;
  allowsAtMost: Comparison;
  givesExactly: Comparison;
  fallsShort: Comparison;
  tooFewLeft: Comparison;
  tooManyLeft: Comparison;
  thenSatisfied: Comparison;
  usesAll: Comparison;
  mustShare: Comparison;
  holdsAtMost: Comparison;
  cannotShare: Comparison;
  countsTwice: null;
  takesLimit: LimitFacts;
  passesLimit: LimitFacts;
  addsToLimit: LimitFacts;
  spareCells: number;
  justFits: null;
  cannotFit: null;
  sumSoFar: Side;
  ownSafe: OwnCells;
  ownMines: OwnCells;
  allMines: number;
  restSafe: number;
  restMines: number;
  sharedSafe: number;
  sharedMines: number;
  /** The cell is supposed to be a mine (true) or safe (false). */
  suppose: boolean;
  stillSupposing: boolean;
  soOpposite: boolean;
  knownMines: number;
  unprovedFlags: number;
  wallPattern: { readonly twos: number; readonly reduced: boolean };
  stepCount: number;
  tooLong: null;
  reduceFirst: null;
  tip: Technique;
}

/** One sentence, in no language yet. */
export type Sentence = {
  [Key in keyof SentenceFacts]: {
    readonly key: Key;
    readonly facts: SentenceFacts[Key];
    /** The cells that it is about, for those who cannot see the marks. */
    readonly cells?: readonly number[];
  };
}[keyof SentenceFacts];

/** What is drawn over a cell. It is a `Mark` of the board's. */
export interface SlideMark {
  readonly kind?: 'safe' | 'mine' | 'given' | 'clue' | 'supposedSafe' | 'supposedMine' | 'broken';
  readonly letter?: string;
  readonly regions?: readonly string[];
  readonly highlighted?: boolean;
}

/** What is said and drawn at one time. */
export interface Slide {
  readonly sentences: readonly Sentence[];
  readonly marks: Readonly<Record<number, SlideMark>>;
  /** The cells that have to be in view. */
  readonly cells: readonly number[];
}

/** A proof, laid out to be shown. */
export interface Walkthrough {
  readonly technique: Technique;
  /** Its pattern shows only once known mines are taken off the numbers. */
  readonly reduced: boolean;
  /** How many cells it proves safe, and how many it proves to be mines. */
  readonly safe: number;
  readonly mines: number;
  /** Where to look, without the answer. */
  readonly look: Slide;
  /** The first marks every conclusion. If more follow, they go through the proof step by step. */
  readonly slides: readonly Slide[];
}
