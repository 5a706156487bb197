import { isFlagged, type Position } from '../../core/game.ts';
import { Frontier } from '../proofs/frontier.ts';
import type { Clue, Count, Step } from '../proofs/proof.ts';
import { CountSentences, letterAt } from './count-sentences.ts';
import type { Sentence, Slide, SlideMark } from './slides.ts';

type Marks = Record<number, SlideMark>;

/** Follows a proof's steps on a frontier, and writes a slide or more for each. */
export class SlideWriter {
  readonly frontier: Frontier;
  readonly slides: Slide[] = [];
  private readonly known: ReadonlySet<number>;
  /** The cells that are being supposed, outermost first. */
  private readonly supposed: number[] = [];

  constructor(position: Position, known: readonly number[]) {
    this.frontier = new Frontier(position);
    this.known = new Set(known);
    for (const cell of known) this.frontier.decide(cell, true);
  }

  write(steps: readonly Step[]): void {
    const { frontier, supposed } = this;
    for (const step of steps) {
      if (step.kind === 'count') {
        this.writeCount(step);
      } else {
        const { cell, mine } = step;
        const before = frontier.decided.length;
        supposed.push(cell);
        frontier.decide(cell, mine);
        this.add([{ key: 'suppose', facts: mine, cells: [cell] }], {}, [cell]);
        this.write(step.steps);
        this.writeCount(step.impossible);
        frontier.undoTo(before);
        supposed.pop();
        const mark = { kind: this.kindOf(!mine), highlighted: true };
        this.add([{ key: 'soOpposite', facts: mine, cells: [cell] }], { [cell]: mark }, [cell]);
      }
      frontier.apply({ step, premises: [] });
    }
  }

  private writeCount(count: Count): void {
    const { frontier } = this;
    const words = new CountSentences(frontier, count);
    const { numbers } = words;
    const turns = words.turns();
    for (const [index, { sentences, passed = [] }] of turns.slice(0, -1).entries()) {
      const marks = this.clueMarks(numbers, numbers.slice(0, index + 1));
      // Inside a supposition, "the highlighted cell" is the supposed one.
      for (const cell of this.supposed.length > 0 ? [] : passed)
        marks[cell] = { ...marks[cell], highlighted: true };
      this.add([...sentences, ...this.notes([numbers[index]])], marks, [numbers[index], ...passed]);
    }

    const marks = this.clueMarks(numbers, numbers);
    const isBroken = frontier.slack(count) < 0;
    const { safe, mines } = frontier.deduce(count).step;
    const settled = isBroken ? [] : [...safe, ...mines];
    for (const cell of settled)
      marks[cell] = { ...marks[cell], kind: this.kindOf(mines.includes(cell)) };
    // What breaks is the side that cannot get its mines or, if there is none, the one with too many.
    const broken = (count.plus.length > 0 ? count.plus : count.minus).filter(
      (clue) => clue !== 'total',
    );
    for (const number of isBroken ? broken : []) {
      marks[number] = { ...marks[number], kind: 'broken' };
    }
    // A count with the total rests on every mine and flag of the board.
    const hasTotal = [...count.plus, ...count.minus].includes('total');
    const told: Clue[] = hasTotal ? ['total'] : numbers.slice(turns.length - 1);
    const sentences = [...turns[turns.length - 1].sentences, ...this.notes(told)];
    this.add(sentences, marks, [...numbers, ...settled]);
  }

  /** Gives every number its letter, and each of the `shown` its pattern on its undecided cells. */
  private clueMarks(numbers: readonly number[], shown: readonly number[]): Marks {
    const marks: Marks = {};
    for (const number of numbers) {
      const letter = letterAt(numbers.indexOf(number));
      marks[number] = { kind: 'clue', letter };
      for (const cell of shown.includes(number) ? this.frontier.undecidedOf(number) : []) {
        marks[cell] = { regions: [...(marks[cell]?.regions ?? []), letter] };
      }
    }
    return marks;
  }

  /** Explains the cells of some clues that are not counted as they look. */
  private notes(clues: readonly Clue[]): Sentence[] {
    const { frontier, known, supposed } = this;
    const around = [...new Set(clues.flatMap((clue) => frontier.cellsOf(clue)))];
    const flagged = (cell: number): boolean => isFlagged(frontier.position.cells[cell]);
    const mines = around.filter((cell) => known.has(cell) && !flagged(cell)).length;
    const flags = around.filter((cell) => frontier.isUndecided(cell) && flagged(cell)).length;
    const notes: Sentence[] = [];
    if (mines > 0) notes.push({ key: 'knownMines', facts: mines });
    if (flags > 0) notes.push({ key: 'unprovedFlags', facts: flags });
    for (const cell of supposed.slice(-1)) {
      notes.push({ key: 'stillSupposing', facts: frontier.isMine(cell) });
    }
    return notes;
  }

  private kindOf(mine: boolean): SlideMark['kind'] {
    if (this.supposed.length > 0) return mine ? 'supposedMine' : 'supposedSafe';
    return mine ? 'mine' : 'safe';
  }

  /** Adds a slide, with its own marks drawn over those of all that is decided so far. */
  private add(sentences: Sentence[], own: Marks, cells: number[]): void {
    const { frontier, known, supposed } = this;
    const firstSupposed = supposed.length > 0 ? frontier.recordOf(supposed[0]).index : Infinity;
    const marks: Marks = {};
    frontier.decided.forEach((cell, index) => {
      const mine = frontier.isMine(cell);
      if (index >= firstSupposed) {
        marks[cell] = { kind: this.kindOf(mine), highlighted: cell === supposed.at(-1) };
      } else {
        marks[cell] = { kind: known.has(cell) ? 'given' : mine ? 'mine' : 'safe' };
      }
    });
    this.slides.push({ sentences, marks: { ...marks, ...own }, cells });
  }
}
