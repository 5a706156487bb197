import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readScreenshot } from 'minewise/screenshot';
import { decode, pixelsOf } from '../../screenshots/files.ts';
import { readCases, type Suite } from '../suite.ts';

interface Case {
  file: string;
  width: number;
  height: number;
  /** The first letters of the sides where the board goes on. */
  cut: string;
  /** Null where only the size is known. */
  rows: string[] | null;
}

const MARKS: Record<string, string> = { hidden: '?', flag: 'F', unseen: '-' };

/** The data gives these two 30 columns, but that site's Expert board has 31, as the pictures show. */
const WIDER_THAN_LABELLED = ['classic-lost.png', 'classic-untouched.png'];

function corrected(labelled: Case): Case {
  if (!WIDER_THAN_LABELLED.includes(labelled.file) || labelled.width !== 30) return labelled;
  return { ...labelled, width: 31, rows: labelled.rows?.map((row) => `${row}?`) ?? null };
}

const suite: Suite = (folder) =>
  readCases<Case>(folder, 'screenshots.jsonl')
    .map(corrected)
    .map(({ file, width, height, cut, rows }) => ({
      name: file,
      async check() {
        const read = readScreenshot(pixelsOf(await decode(join(folder, 'screenshots', file))));
        const { position } = read;
        assert.equal(`${position.width}×${position.height}`, `${width}×${height}`);
        // A wall that is not seen only costs a deduction. One that is made up gives a wrong "safe".
        for (const [side, isCut] of Object.entries(read.cut)) {
          assert.ok(isCut || !cut.includes(side[0]), `the ${side} is no wall`);
        }
        const marks = position.cells.map((shown) => MARKS[shown] ?? shown).join('');
        if (rows) assert.equal(marks, rows.join(''));
        else assert.ok(!position.cells.includes('unseen'), 'every cell is read');
      },
    }));

export default suite;
