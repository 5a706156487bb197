import { readCases } from './suite.ts';

interface Line {
  id: string;
  width: number;
  height: number;
  mineCount: number;
  rows: string[];
  probabilities: (number | null)[];
}

/** The files of positions whose odds are known. */
export const POSITION_FILES = ['positions.jsonl', 'positions-hard.jsonl'];

/** The positions of one file, each with its id and its exact odds. */
export const readSolvedPositions = (folder: string, file: string) =>
  readCases<Line>(folder, file).map(({ id, width, height, mineCount, rows, probabilities }) => {
    const cells = [...rows.join('')].map((mark) => (mark === '?' ? 'hidden' : Number(mark)));
    return { id, position: { width, height, mineCount, cells }, probabilities };
  });
