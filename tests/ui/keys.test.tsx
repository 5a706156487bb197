import { act, fireEvent, render } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { expect, test } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, cursor, press, shown, state, WALL } from './play.ts';

const open = (props = {}) =>
  render(<Minesweeper autoFocus defaultGame={gameOf(WALL)} {...props} />);

test.each([
  ['Caps Lock', { key: 'F', code: 'KeyF' }, 'F'],
  ['Russian', { key: 'а', code: 'KeyF' }, 'F'],
  ['Hindi, where the key is a vowel sign', { key: 'ि', code: 'KeyF' }, 'F'],
  ['Hebrew, which has / on Q’s place', { key: '/', code: 'KeyQ' }, '?'],
  ['Greek, which has ; there', { key: ';', code: 'KeyQ' }, '?'],
  ['AZERTY', { key: 'q', code: 'KeyA' }, '?'],
  ['Dvorak', { key: 'f', code: 'KeyY' }, 'F'],
  ['Dvorak, with punctuation on Q’s place', { key: "'", code: 'KeyQ' }, '.'],
  ['an input method', { key: 'Process', code: 'KeyF', keyCode: 229 }, 'F'],
  ['an input method’s space', { key: 'Process', code: 'Space', keyCode: 229 }, '0'],
  ['full-width letters', { key: 'Ｑ', code: 'KeyQ' }, '?'],
])('keys are read under %s', (_, key, mark) => {
  open();
  press(key);
  expect(shown()[0]).toBe(mark);
});

test.each([
  ['х', 'BracketLeft', '['],
  ['ъ', 'BracketRight', ']'],
  ['б', 'Comma', ','],
  ['ю', 'Period', '.'],
  ['ü', 'BracketLeft', 'ü'],
])('%s on %s is the key %s', (key, code, name) => {
  open({ keymap: { flag: [name] } });
  press({ key, code });
  expect(shown()[0]).toBe('F');
});

test.each([
  ['after Esc', 'dig 0', ['Escape'], 'Resume', 'playing'],
  ['on a result', 'dig 0, dig 2', [], 'Yes', 'gradeSelect'],
])('%s, Enter presses the highlighted answer', (_, moves, keys, answer, after) => {
  open({ defaultGame: gameOf(WALL, moves) });
  press(...keys);
  expect([...document.querySelectorAll('[data-primary]')]).toEqual([button(answer)]);
  press('Enter');
  expect(state()).toBe(after);
});

test.each(['ctrlKey', 'altKey', 'metaKey'])('a key with %s belongs to the browser', (modifier) => {
  open();
  expect(press({ key: 'f', [modifier]: true })).toBe(false);
  expect(press({ key: 'ArrowRight', [modifier]: true })).toBe(false);
  expect([shown()[0], cursor()]).toEqual(['.', 0]);
});

test('only travel repeats, and a held Space does not scroll the page', () => {
  open();
  press('f', { key: 'f', repeat: true }, { key: 'ArrowRight', repeat: true });
  expect(press({ key: ' ', repeat: true })).toBe(true);
  expect([shown(), cursor()]).toEqual(['F.... ..... .....', 1]);
});

test('Space and Enter on a button are the browser’s, unless they were already held', () => {
  open();
  act(() => button('Quit').focus());
  expect(fireEvent.keyUp(document.activeElement, { key: ' ' })).toBe(false);
  expect(press({ key: 'Enter', repeat: true })).toBe(true);
  expect([press('Enter'), press(' '), shown()[0]]).toEqual([false, false, '.']);
});

test('travel jumps along rows, by pages and to corners', () => {
  render(<Minesweeper autoFocus defaultGrade="senior" />);
  act(() => cells()[4 * 24 + 4].focus());
  const trip = ['End', 'PageDown', 'Home', { key: 'End', ctrlKey: true }, 'PageUp'];
  const stops = [...trip, { key: 'Home', ctrlKey: true }].map((key) => {
    press(key);
    return `${Math.floor(cursor() / 24) + 1},${(cursor() % 24) + 1}`;
  });
  expect(stops).toEqual(['5,24', '13,24', '13,1', '24,24', '16,24', '1,1']);
});

test('Shift and an arrow go to the next covered cell', () => {
  open();
  press(' ', { key: 'ArrowRight', shiftKey: true });
  expect(cursor()).toBe(2);
});

test('a keymap replaces a key, and the legend shows it', () => {
  open({ keymap: { flag: ['W'] } });
  press('f');
  expect(shown()[0]).toBe('.');
  press('w');
  expect([shown()[0], button('Flag').textContent]).toEqual(['F', 'WFlag']);
});

test('at the prompt its own letters win over rebound ones', () => {
  open({ keymap: { undo: ['n'] }, defaultGame: gameOf(WALL, 'dig 0, dig 2') });
  expect(button('Undo').textContent).toBe('Undo');
  press('n');
  expect(state()).toBe('closed');
});

test('an arrow on a button brings focus back to the board, so that Space digs', () => {
  open();
  act(() => button('Hint').focus());
  press('ArrowRight', ' ');
  expect(shown()).toBe('.2... ..... .....');
});
