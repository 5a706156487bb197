import { isFlagged } from '../../core/game.ts';
import type { Frontier } from '../proofs/frontier.ts';
import type { Clue, Count } from '../proofs/proof.ts';
import { chainOf, type Limit, type Link } from './chain.ts';
import type { Comparison, LimitFacts, NumberFacts, Sentence, Side } from './slides.ts';

/** `A` to `Z`, then `A2` and so on. */
export const letterAt = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) + 1);

/** What is said of one number of a count, or of the count as a whole. */
export interface Turn {
  readonly sentences: Sentence[];
  /** The cells whose limit goes on to the next number. */
  readonly passed?: readonly number[];
}

/** From so many numbers on, each has a turn of its own. */
const MANY_NUMBERS = 3;

/** Puts one count into sentences: what each clue says, and then what follows. */
export class CountSentences {
  private readonly frontier: Frontier;
  private readonly count: Count;
  private readonly chain?: readonly Link[];
  /** In the order in which they are lettered and told. */
  readonly numbers: readonly number[];

  /** `frontier` is as it stands just before the count. */
  constructor(frontier: Frontier, count: Count) {
    this.frontier = frontier;
    this.count = count;
    const numbers = [...count.plus, ...count.minus].filter((clue) => clue !== 'total');
    this.chain = numbers.length < MANY_NUMBERS ? undefined : chainOf(frontier, count);
    this.numbers = this.chain?.map(({ number }) => number) ?? numbers;
  }

  /** One turn, or else one for each number and perhaps one more. The last settles the cells. */
  turns(): Turn[] {
    const { chain, count, numbers } = this;
    const clues = this.clues();
    if (numbers.length < MANY_NUMBERS) return [{ sentences: [...clues, ...this.argument()] }];
    const [total, needs] = [clues.slice(0, -numbers.length), clues.slice(-numbers.length)];
    if (chain)
      return chain.map((link, index) =>
        this.linkTurn(link, needs[index], numbers.slice(index + 1)),
      );

    // Where no limit passes from number to number, each side is added up as it grows.
    const sums = numbers.map((number, index): Turn => {
      const side = count.plus.includes(number) ? count.plus : count.minus;
      const facts = this.sideOf(numbers.slice(0, index + 1).filter((one) => side.includes(one)));
      const sum: Sentence[] = facts.letters.length > 1 ? [{ key: 'sumSoFar', facts }] : [];
      return { sentences: [needs[index], ...sum] };
    });
    return [...sums, { sentences: [...total, ...this.argument()] }];
  }

  private linkTurn({ taken, spare, limit }: Link, needs: Sentence, later: readonly number[]): Turn {
    const { frontier, count } = this;
    const lettersOf = (numbers: readonly number[]): readonly string[] =>
      this.sideOf(numbers).letters;
    const say = (
      key: KeyWith<LimitFacts>,
      { atLeast, mines, cells, from }: Limit,
      others: readonly number[],
    ): Sentence => ({
      key,
      facts: { atLeast, mines, from: lettersOf(from), others: lettersOf(others) },
      cells,
    });
    const sentences = [needs];
    if (taken) sentences.push(say('takesLimit', taken, taken.from));
    if (spare > 0) sentences.push({ key: 'spareCells', facts: spare });
    if (later.length > 0) {
      const next = later
        .filter((other) => count.plus.includes(other) !== limit.atLeast)
        .slice(0, 1);
      sentences.push(say(limit.from.length > 1 ? 'addsToLimit' : 'passesLimit', limit, next));
      return { sentences, passed: limit.cells };
    }
    if (limit.mines !== 0) return { sentences: [...sentences, { key: 'cannotFit', facts: null }] };
    const { safe, mines } = frontier.deduce(count).step;
    const conclusions = [
      ...this.own('ownMines', count.plus, mines),
      ...this.own('ownSafe', count.minus, safe),
    ];
    return { sentences: [...sentences, { key: 'justFits', facts: null }, ...conclusions] };
  }

  /** Says that some cells are settled, naming those of the `clues` that touch one. */
  private own(
    key: 'ownSafe' | 'ownMines',
    clues: readonly Clue[],
    cells: readonly number[],
  ): Sentence[] {
    const owners = clues.filter((clue) =>
      this.frontier.cellsOf(clue).some((cell) => cells.includes(cell)),
    );
    if (cells.length === 0) return [];
    if (owners.includes('total'))
      return [{ key: key === 'ownSafe' ? 'restSafe' : 'restMines', facts: cells.length, cells }];
    return [{ key, facts: { side: this.sideOf(owners), cells: cells.length }, cells }];
  }

  /** One sentence for each clue. A number on its own has the whole argument in that sentence. */
  private clues(): Sentence[] {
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
  private argument(): Sentence[] {
    const { frontier, count, numbers } = this;
    const { safe, mines } = frontier.deduce(count).step;
    const [plus, minus] = [this.sideOf(count.plus), this.sideOf(count.minus)];
    const room = frontier.slack(count) + plus.sum - minus.sum;
    const facts: Comparison = { plus, minus, room };
    const about = (key: CellsKey, cells: readonly number[]): Sentence[] =>
      cells.length > 0 ? [{ key, facts: cells.length, cells }] : [];
    const say = (key: ComparisonKey, when = true): Sentence[] => (when ? [{ key, facts }] : []);
    const isAlone = count.plus.length + count.minus.length === 1;
    const isTotal = (side: readonly Clue[]): boolean => side.length === 1 && side[0] === 'total';

    if (frontier.slack(count) < 0) {
      if (isTotal(count.plus)) return say('tooManyLeft');
      return say(isTotal(count.minus) ? 'tooFewLeft' : 'fallsShort', !isAlone);
    }
    if (isAlone && numbers.length === 1) {
      return [...this.own('ownSafe', count.minus, safe), ...about('allMines', mines)];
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
    if (mines.length === 0)
      return [...note, ...say('contains'), ...this.own('ownSafe', count.minus, safe)];
    return [
      ...note,
      ...say(safe.length > 0 ? 'allowsAtMost' : 'givesExactly'),
      ...this.own('ownMines', count.plus, mines),
      ...say('thenSatisfied', safe.length > 0),
      ...this.own('ownSafe', count.minus, safe),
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
