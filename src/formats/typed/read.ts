// A board as people type it into a forum, a chat or a spreadsheet, in symbols of their own choosing.
import { quote } from '../../core/errors.ts';
import { refusal } from '../errors.ts';
import { checkBoard, checkMineCount, importedGame } from '../files/board.ts';
import type { Content } from '../files/content.ts';
import { isSeparator, readPost, type Post } from './post.ts';
import { allReadings, cellsOf, meaningsOf, minesIn, standingReadings } from './readings.ts';
import type { Drawing, Reading } from './readings.ts';
import { BLANK, entryOf, isKnown } from './symbols.ts';
import { candidateTables, cutLines, widthOf, type Table } from './tables.ts';

/** Ample for the largest board as `||:three:||`, and for a post around it. */
const MAX_LENGTH = 131_072;
/** A text with more symbols of its own than this is something else. */
const MAX_UNKNOWN = 2;
/** Each symbol in doubt doubles or triples the readings to try. */
const MAX_IN_DOUBT = 5;

export function isTypedBoard(text: string): boolean {
  if (text.length > MAX_LENGTH) return false;
  const { lines, size } = readPost(text);
  const rows = lines.filter(({ kind }) => kind === 'row');
  const remarks = lines.filter(({ kind }) => kind === 'remark');
  const symbols = [...new Set(rows.flatMap((row) => row.symbols))].filter((s) => !isSeparator(s));
  return (
    rows.length > Math.max(size ? 0 : 1, remarks.length) &&
    symbols.filter((symbol) => !isKnown(symbol)).length <= MAX_UNKNOWN &&
    (size !== undefined || symbols.some((symbol) => /\d/.test(symbol) || entryOf(symbol).isMine))
  );
}

export function readTypedBoard(text: string): Content {
  const post = readPost(text);
  const { size, total } = post;
  const filled = post.lines.filter(({ kind }) => kind !== 'blank');
  const odd = filled.findIndex(({ kind }) => kind === 'remark');
  if (odd >= 0) throw badRow(odd, filled[odd].text, 'is not a row of cells');
  const { full, bare } = cutLines(post);
  checkBoard({ width: widthOf(bare), height: bare.length, ...size, mineCount: 0 });
  checkSymbols(bare);

  const drawings = candidateTables(full, bare, size).map(drawingOf);
  for (const drawing of drawings) {
    const mines = minesIn(drawing);
    if (mines && total) checkMineCount(total.count, mines);
    if (mines)
      return { game: importedGame({ width: drawing.width, height: drawing.height, mines }) };
    const readings = standingReadings(drawing, total?.count);
    if (readings.length > 0) return positionOf(drawing, readings, post);
  }
  // No reading stands, so there is a slip in it. The player can mend that if its shape is known.
  const hasBlankCells =
    !bare.flat().includes('0') && full.some((row) => /\S +\S/.test(row.join('')));
  const drawing = (hasBlankCells && drawings[0]) || drawingOf(checkShape(bare, post));
  return positionOf(drawing, allReadings(drawing), post);
}

const drawingOf = (table: Table): Drawing => ({
  width: widthOf(table),
  height: table.length,
  symbols: table.flat(),
});

/** The likeliest reading, and each symbol on which the others differ. */
function positionOf(drawing: Drawing, readings: readonly Reading[], { total }: Post): Content {
  const { width, height, symbols } = drawing;
  const cells = cellsOf(drawing, readings[0]);
  const unclear = [...readings[0]].flatMap(([symbol, likeliest]) => {
    // Covered cells that were typed as spaces may have been trimmed away.
    const isRisky = symbol === BLANK && likeliest === 'hidden';
    const meanings = meaningsOf(symbol).filter(
      (meaning) => isRisky || readings.some((reading) => reading.get(symbol) === meaning),
    );
    const places = [...symbols.keys()].filter((cell) => symbols[cell] === symbol);
    return meanings.length > 1 ? [{ symbol, meanings, cells: places }] : [];
  });
  const flags = total?.isLeft ? cells.filter((cell) => cell === 'flag').length : 0;
  const position = { width, height, cells, ...(total && { mineCount: total.count + flags }) };
  if (!cells.includes('unseen')) checkBoard({ mineCount: 0, ...position });
  return { position, ...(unclear.length > 0 && { unclear }) };
}

function checkSymbols(table: Table): void {
  const symbols = [...new Set(table.flat())];
  if (symbols.every((symbol) => /^[0-8]$/.test(symbol))) {
    throw refusal('damaged', 'It has only numbers. Write * for a mine, or ? for a covered cell.');
  }
  if (symbols.some((symbol) => /[,;|]/.test(symbol))) {
    throw refusal('damaged', 'Its cells are separated, so each must be one symbol.');
  }
  const nine = table.findIndex((row) => row.includes('9'));
  if (nine >= 0) throw refusal('damaged', `"9" in row ${nine + 1} is no cell.`);
  const inDoubt = symbols.filter((symbol) => meaningsOf(symbol).length > 1);
  if (inDoubt.length <= MAX_IN_DOUBT) return;
  const legend = 'Write 0 to 8 for an open cell, ? for a covered one and F for a flag.';
  throw refusal('damaged', `It has too many symbols: ${inDoubt.slice(0, 9).join(' ')}. ${legend}`);
}

function checkShape(table: Table, { size }: Post): Table {
  const lengths = table.map((row) => row.length);
  // Where rows differ, most of them are right.
  const width = size?.width ?? lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const odd = lengths.findIndex((length) => length !== width);
  if (odd >= 0) throw badRow(odd, table[odd].join(''), `has ${lengths[odd]} cells, not ${width}`);
  if (!size || size.height === table.length) return table;
  const code = table.length < size.height ? 'truncated' : 'damaged';
  throw refusal(code, `It has ${table.length} rows, not the stated ${size.height}.`);
}

const badRow = (index: number, text: string, fault: string): Error =>
  refusal('damaged', `Row ${index + 1}, ${quote(text.trim())}, ${fault}.`);
