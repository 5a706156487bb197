import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AT_REST, moveFor, transition } from '../../src/board/gestures.ts';

const mouse = (button, cell) => ({ type: 'mouse.down', button, cell });
const slide = (cell) => ({ type: 'mouse.move', cell });
const touch = (cell, at = 0) => ({ type: 'touch.down', cell, at, x: 0, y: 0 });
const drag = (x) => ({ type: 'touch.move', x, y: 0 });
const scroll = (at) => ({ type: 'scroll', at });
const [release, leave, cancel, hold, pan, arrow] = [
  'release',
  'mouse.leave',
  'cancel',
  'touch.hold',
  'touch.pan',
  'arrowKey',
].map((type) => ({ type }));

function run(inputs) {
  let state = AT_REST;
  const acts = [];
  for (const input of inputs) {
    const [next, press] = transition(state, input);
    state = next;
    if (press) acts.push(`${press.gesture} ${press.cell}`);
  }
  return { state, acts: acts.join(', ') };
}

test.each([
  ['a click acts on release', [mouse('left', 1), release], 'tap 1'],
  ['a held button acts where it is released', [mouse('left', 1), slide(2), release], 'tap 2'],
  [
    'a release outside the board does nothing',
    [mouse('left', 1), leave, cancel, slide(1), release],
    '',
  ],
  [
    'a held button may leave the board and return',
    [mouse('left', 1), leave, slide(2), release],
    'tap 2',
  ],
  ['a click may start just beside the board', [mouse('left'), slide(2), release], 'tap 2'],
  ['a right click beside the board flags nothing', [mouse('right'), slide(2), release], ''],
  ['a slow pan is no tap', [touch(1), drag(4), drag(8), { ...release, at: 700 }], ''],
  [
    'a chord that starts with the right button on a number is one click',
    [{ ...mouse('right', 1), isOpen: true }, mouse('both', 1), release, release],
    'chord 1',
  ],
  ['the right button flags as it goes down', [mouse('right', 1), slide(2), release], 'flag 1'],
  [
    'a flag, then the left button too, chords once where it is released',
    [mouse('right', 1), mouse('both', 1), slide(2), release, release],
    'flag 1, chord 2',
  ],
  ['a tap may wobble', [touch(1), drag(9), release], 'tap 1'],
  ['a hold acts once, before the release', [touch(1), hold, hold, release], 'hold 1'],
  ['a drag does nothing, even if it returns', [touch(1), drag(30), drag(0), hold, release], ''],
  ['a second finger cancels', [touch(1), cancel, hold, release], ''],
  ['a mouse button is never a long press', [mouse('left', 1), hold], ''],
  ['a touch that stops a glide does nothing', [pan, scroll(500), touch(1, 520), hold, release], ''],
  [
    'so too after a flick that the browser never took over',
    [touch(1), drag(90), release, scroll(500), touch(1, 520), release],
    '',
  ],
  ['a touch after the glide is a tap', [pan, scroll(500), touch(1, 700), release], 'tap 1'],
  [
    'a scroll that no finger began delays no tap',
    [pan, touch(1), release, scroll(500), touch(2, 510), release],
    'tap 1, tap 2',
  ],
])('%s', (_, inputs, acts) => {
  expect(run(inputs).acts).toBe(acts);
});

test('the cursor follows the mouse from a click until an arrow key', () => {
  const follows = (...inputs) => run(inputs).state.following;
  expect(follows(slide(1))).toBe(false);
  expect(follows(mouse('left', 1), release, cancel)).toBe(true);
  expect(follows(mouse('left', 1), release, arrow, slide(2))).toBe(false);
});

test('no input acts more often than buttons and fingers went down', () => {
  const downs = [mouse('left', 1), mouse('right', 2), mouse('both', 3), touch(4)];
  const others = [slide(5), drag(30), scroll(0), release, leave, cancel, hold, pan, arrow];
  const property = fc.property(fc.array(fc.constantFrom(...downs, ...others)), (inputs) => {
    const acts = run(inputs).acts.split(', ').filter(Boolean);
    return acts.length <= inputs.filter((input) => downs.includes(input)).length;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe.each([
  ['dig', 'flag'],
  ['flag', 'dig'],
  ['question', 'flag'],
])('with the switch on %s', (mode, opposite) => {
  test(`a hold is a ${opposite}, and a tap on a number a chord`, () => {
    expect(moveFor('tap', 'hidden', mode)).toBe(mode);
    expect(moveFor('hold', 'hidden', mode)).toBe(opposite);
    expect(moveFor('tap', 2, mode)).toBe('chord');
  });
});
