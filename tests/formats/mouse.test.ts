import { readFile } from 'minewise/formats';
import { expect, test } from 'vitest';
import { LAYOUT } from './samples.ts';
import { eventsOf, rawvf } from './writers.ts';

// A flag, since removed, kept the flood from cell 2:   . 1 . 0 0
//                                                      . 1 0 0 0
// Cell 11 is the first 1 in the third row.             . 1 1 2 1
// Cell 17 is the mine that it touches.                 . . . . .
const PLAYED = 'rc 2, rr 2, lc 4, lr 4, rc 2, rr 2';

async function movesAfter(script, ...header) {
  const { game } = await readFile(
    rawvf(LAYOUT, eventsOf(LAYOUT, `${PLAYED}, ${script}`), { header }),
  );
  return game.moves
    .slice(3)
    .map(({ type, cell }) => `${type} ${cell}`)
    .join(', ');
}

test.each([
  ['a dig happens where the button is let go', 'lc 17, lr 16', 'dig 16'],
  ['a flag is placed where the button goes down', 'rc 17, rr 16', 'flag 17'],
  ['a release without a press does nothing', 'lr 16', ''],
  ['a release off the board does nothing, but frees the button', 'lc 16, lr 99, rc 17', 'flag 17'],
  ['the right button places no flag while the left is down', 'lc 17, rc 17, rr 17, lr 17', ''],
  ['a flag can slide into a chord', 'rc 17, lc 11, lr 11, rr 11', 'flag 17, chord 11'],
  ['letting go of the right button chords too', 'rc 17, lc 11, rr 11', 'flag 17, chord 11'],
  ['the left button digs nothing after a chord', 'lc 11, rc 11, rr 11, lr 16', ''],
  ['the next left click digs again', 'lc 11, rc 11, rr 11, lr 11, lc 16, lr 16', 'dig 16'],
  ['the middle button chords', 'rc 17, rr 17, mc 0, mr 11', 'flag 17, chord 11'],
  ['Shift and a click chord', 'rc 17, rr 17, sc 11, lr 11', 'flag 17, chord 11'],
  ['a plain click on a number does nothing', 'rc 17, rr 17, lc 11, lr 11', 'flag 17'],
  ['a chord on a 0 opens what a flood left behind', 'mc 3, mr 3', 'chord 3'],
  ['question marks can be switched on', 'rc 0, mt 0, rc 0', 'flag 0, question 0'],
  [
    'a question mark left from earlier is cleared',
    'mt 0, rc 0, rc 0, mt 0, rc 0, rc 0',
    'flag 0, question 0, question 0, flag 0',
  ],
])('%s', async (_, script, moves) => {
  expect(await movesAfter(script)).toBe(moves);
});

test('with SuperClick, a plain click on a number chords', async () => {
  expect(await movesAfter('rc 17, rr 17, lc 11, lr 11', 'SuperClick: on')).toBe(
    'flag 17, chord 11',
  );
});

test('with marks on, the right button cycles through flag, question mark and covered', async () => {
  const moves = await movesAfter('rc 0, rc 0, rc 0, rc 0', 'Marks: On');
  expect(moves).toBe('flag 0, question 0, question 0, flag 0');
});
