import { isFlagged } from '../../core/game.ts';
import type { Frontier } from '../proofs/frontier.ts';
import type { Clue, Count } from '../proofs/proof.ts';
import type { Comparison, NumberFacts, Sentence, Side } from './slides.ts';

/** `A` to `Z`, then `A2` and so on. */
export const letterAt = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) + 1);

/** A count's numbers, in the order in which they are lettered. */
export const numbersOf = ({ plus, minus }: Count): number[] =>
  [...plus, ...minus].filter((clue) => clue !== 'total');

/** Puts one count into sentences: what each clue says, and then what follows. */
export class CountSentences {
  private readonly frontier: Frontier;
  private readonly count: Count;
  private readonly numbers: readonly number[];

  /** `frontier` is as it stands just before the count. */
  constructor(frontier: Frontier, count: Count) {
    this.frontier = frontier;
    this.count = count;
    this.numbers = numbersOf(count);
  }

  /** One sentence for each clue. A number on its own has the whole argument in that sentence. */
  clues(): Sentence[] {
    const { frontier, count, numbers } = this;
    const hasTotal = numbers.length < count.plus.length + count.minus.length;
    const isBroken = frontier.slack(count) < 0;
    const alone = count.plus.length > 0 ? 'needsAll' : 'hasAll';
    const broken = count.plus.length > 0 ? 'tooFew' : 'tooMany';
    const key = hasTotal || numbers.length > 1 ? 'needs' : isBroken ? broken : alone;
    const sentences = numbers.map((number): Sentence => ({
      key,
      facts: this.factsOf(number),
      cells: [number],
    }));
    if (!hasTotal) return sentences;
    const { mineCount: total = 0, cells } = frontier.position;
    const allFlagged = frontier.decided.every(
      (cell) => !frontier.isMine(cell) || isFlagged(cells[cell]),
    );
    return [
      { key: 'minesLeft', facts: { total, left: frontier.minesLeft, allFlagged } },
      ...sentences,
    ];
  }

  /** How the clues combine, and the cells that they settle. */
  argument(): Sentence[] {
    const { frontier, count, numbers } = this;
    const { safe, mines } = frontier.deduce(count).step;
    const [plus, minus] = [this.sideOf(count.plus), this.sideOf(count.minus)];
    const room = frontier.slack(count) + plus.sum - minus.sum;
    const facts: Comparison = { plus, minus, room };
    const about = (key: CellsKey, cells: readonly number[]): Sentence[] =>
      cells.length > 0 ? [{ key, facts: cells.length, cells }] : [];
    const own = (key: 'ownSafe' | 'ownMines', side: Side, cells: readonly number[]): Sentence[] =>
      cells.length > 0 ? [{ key, facts: { side, cells: cells.length }, cells }] : [];
    const say = (key: ComparisonKey, when = true): Sentence[] => (when ? [{ key, facts }] : []);
    const isAlone = count.plus.length + count.minus.length === 1;
    const isTotal = (side: readonly Clue[]): boolean => side.length === 1 && side[0] === 'total';

    if (frontier.slack(count) < 0) {
      if (isTotal(count.plus)) return say('tooManyLeft');
      return say(isTotal(count.minus) ? 'tooFewLeft' : 'fallsShort', !isAlone);
    }
    if (isAlone && numbers.length === 1) {
      return [...own('ownSafe', minus, safe), ...about('allMines', mines)];
    }
    if (isAlone) return [...about('restSafe', safe), ...about('restMines', mines)];
    if (isTotal(count.minus)) {
      const argument = say(mines.length > 0 ? 'mustShare' : 'usesAll');
      return [...argument, ...about('sharedMines', mines), ...about('restSafe', safe)];
    }
    if (isTotal(count.plus)) {
      return [
        ...say('holdsAtMost', mines.length > 0),
        ...about('restMines', mines),
        ...say('cannotShare', safe.length > 0),
        ...about('sharedSafe', safe),
      ];
    }
    const overlaps = [count.plus, count.minus].some((side) => this.overlaps(side));
    const note: Sentence[] = overlaps ? [{ key: 'countsTwice', facts: null }] : [];
    if (mines.length === 0) return [...note, ...say('contains'), ...own('ownSafe', minus, safe)];
    return [
      ...note,
      ...say(safe.length > 0 ? 'allowsAtMost' : 'givesExactly'),
      ...own('ownMines', plus, mines),
      ...say('thenSatisfied', safe.length > 0),
      ...own('ownSafe', minus, safe),
    ];
  }

  private factsOf(number: number): NumberFacts {
    const { frontier } = this;
    const { cells } = frontier.position;
    const known = frontier.cellsOf(number).filter((cell) => frontier.isMine(cell));
    const flags = known.filter((cell) => isFlagged(cells[cell])).length;
    return {
      letter: letterAt(this.numbers.indexOf(number)),
      value: Number(cells[number]),
      flags,
      mines: known.length - flags,
      need: frontier.need[number],
      cells: frontier.undecided[number],
    };
  }

  private sideOf(clues: readonly Clue[]): Side {
    const needs = clues.map((clue) => this.frontier.needOf(clue));
    return {
      letters: clues.map((clue) =>
        clue === 'total' ? clue : letterAt(this.numbers.indexOf(clue)),
      ),
      needs,
      sum: needs.reduce((sum, need) => sum + need, 0),
    };
  }

  /** Whether two of the clues touch the same undecided cell. */
  private overlaps(clues: readonly Clue[]): boolean {
    const cells = clues.flatMap((clue) => this.frontier.undecidedOf(clue));
    return new Set(cells).size < cells.length;
  }
}

type KeyWith<Facts> = Extract<Sentence, { facts: Facts }>['key'];
type CellsKey = KeyWith<number>;
type ComparisonKey = KeyWith<Comparison>;
