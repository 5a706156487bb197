// Tries each meaning of a table's symbols, and lets the rules of the game choose among them.
import { neighbours, type Grid } from '../../core/grid.ts';
import { impossibleNumbers } from '../../core/impossible.ts';
import { BLANK, entryOf, isNumber, type Meaning } from './symbols.ts';

/** A board as one symbol for each cell. */
export interface Drawing extends Grid {
  readonly symbols: readonly string[];
}

/** A meaning for each symbol of a drawing. */
export type Reading = ReadonlyMap<string, Meaning>;

export const cellsOf = ({ symbols }: Drawing, reading: Reading): Meaning[] =>
  symbols.map((symbol) => reading.get(symbol) ?? 'hidden');

export function meaningsOf(symbol: string): readonly Meaning[] {
  const { usual, rare } = entryOf(symbol);
  return rare ? [...usual, rare] : usual;
}

/** Every way to read the symbols, the likeliest first: each has its own meaning, and some are covered. */
export function allReadings({ symbols }: Drawing): Reading[] {
  const readings = [...new Set(symbols)].reduce<Reading[]>(
    (partial, symbol) =>
      partial.flatMap((reading) =>
        meaningsOf(symbol).map((meaning) => new Map([...reading, [symbol, meaning]])),
      ),
    [new Map()],
  );
  const oddity = (reading: Reading): number =>
    sharers(reading).length + ([...reading.values()].includes('hidden') ? 0 : 1);
  return readings.sort((one, other) => oddity(one) - oddity(other));
}

/** The readings that the rules allow, the likeliest first. */
export function standingReadings(drawing: Drawing, mineCount: number | undefined): Reading[] {
  const standing = allReadings(drawing).filter(
    (reading) => !sharers(reading).includes(BLANK) && fits(drawing, reading, mineCount),
  );
  const isFarFetched = (reading: Reading): boolean =>
    sharers(reading).some((symbol) => reading.get(symbol) === entryOf(symbol).rare);
  const hasPlain = standing.some((reading) => sharers(reading).length === 0);
  return hasPlain ? standing.filter((reading) => !isFarFetched(reading)) : standing;
}

/** The symbols that mean the same as another. */
function sharers(reading: Reading): string[] {
  const meanings = [...reading.values()];
  const isShared = (meaning: Meaning): boolean =>
    meanings.indexOf(meaning) !== meanings.lastIndexOf(meaning);
  return [...reading].filter(([, meaning]) => isShared(meaning)).map(([symbol]) => symbol);
}

/**
 * An empty cell touches no covered one, no number has too many flags, and the numbers can all be
 * true. Players do misplace flags, so the first two are asked only of symbols that are in doubt.
 */
function fits(drawing: Drawing, reading: Reading, mineCount = 0): boolean {
  const cells = cellsOf(drawing, reading);
  const inDoubt = new Set([...reading.keys()].filter((symbol) => meaningsOf(symbol).length > 1));
  const isInDoubt = (cell: number): boolean => inDoubt.has(drawing.symbols[cell]);
  const looksRight = (shown: Meaning, cell: number): boolean => {
    if (typeof shown !== 'number') return true;
    const around = neighbours(drawing, cell);
    const flags = around.filter((next) => cells[next] === 'flag');
    if (flags.length > shown && flags.some(isInDoubt)) return false;
    const covered = around.filter((next) => cells[next] === 'hidden');
    return shown > 0 || !covered.some((next) => isInDoubt(next) || isInDoubt(cell));
  };
  const hasRoom =
    cells.includes('unseen') ||
    cells.filter((cell) => typeof cell !== 'number').length >= mineCount;
  return (
    hasRoom && cells.every(looksRight) && impossibleNumbers({ ...drawing, cells }).length === 0
  );
}

/** The mines, if the drawing is a board to play: it hides nothing, and any numbers in it are right. */
export function minesIn(drawing: Drawing): number[] | undefined {
  const { symbols } = drawing;
  const kinds = [...new Set(symbols)];
  const mineSymbols = kinds.filter((symbol) => entryOf(symbol).isMine);
  const empty = kinds.filter((symbol) => entryOf(symbol).usual.includes(0));
  const numbers = kinds.filter((symbol) => isNumber(symbol) && symbol !== '0');
  if (mineSymbols.length === 0 || (empty.length > 1 && empty.includes(BLANK))) return undefined;
  if (mineSymbols.length + empty.length + numbers.length < kinds.length) return undefined;

  const isMine = (cell: number): boolean => mineSymbols.includes(symbols[cell]);
  const isRight = (symbol: string, cell: number): boolean =>
    isMine(cell) || neighbours(drawing, cell).filter(isMine).length === (Number(symbol) || 0);
  return numbers.length === 0 || symbols.every(isRight)
    ? [...symbols.keys()].filter(isMine)
    : undefined;
}
