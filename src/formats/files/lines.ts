import { quote } from '../../core/errors.ts';
import type { Grid } from '../../core/grid.ts';
import { refusal } from '../errors.ts';

/** Hands out the lines of a text one at a time, trimmed and without the blank ones. */
export class Lines {
  private readonly text: string;
  private readonly pattern = /\S[^\r\n]*/g;
  /** The line that `next` will return. */
  upcoming: string | undefined;

  constructor(text: string) {
    this.text = text;
    this.next();
  }

  next(): string | undefined {
    const line = this.upcoming;
    const match = this.pattern.exec(this.text);
    // A failed search would otherwise start again from the top.
    if (!match) this.pattern.lastIndex = this.text.length;
    this.upcoming = match?.[0].trimEnd();
    return line;
  }

  /** A board drawn a row to a line, with one of the characters of `legend` for each cell. */
  grid<Value>({ width, height }: Grid, legend: Readonly<Record<string, Value>>): Value[] {
    const cells: Value[] = [];
    for (let y = 1; y <= height; y++) {
      const row = this.next()?.replace(/\s+/g, '') ?? '';
      if (row.length < width && this.upcoming === undefined) {
        throw refusal('truncated', `It is cut off in row ${y} of ${height}.`);
      }
      if (row.length !== width) {
        throw refusal('damaged', `Row ${y}, ${quote(row)}, is not ${width} cells long.`);
      }
      for (const mark of row) {
        if (!(mark in legend)) throw refusal('damaged', `${quote(mark)} in row ${y} is no cell.`);
        cells.push(legend[mark]);
      }
    }
    const after = this.upcoming?.replace(/\s+/g, '');
    if (after?.length === width && [...after].every((mark) => mark in legend)) {
      throw refusal('damaged', `Its board has more than the stated ${height} rows.`);
    }
    return cells;
  }
}
