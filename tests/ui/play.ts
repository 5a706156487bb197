import { act, fireEvent, screen } from '@testing-library/react';

export const WALL = '..*.. ..*.. ..*..';

export const part = (name, within = document) => within.querySelector(`[data-part=${name}]`);
export const state = (within = document) => within.querySelector('[data-minewise]').dataset.state;
export const cells = (within = document) => [...within.querySelectorAll('[role=gridcell]')];
export const cursor = (within) => cells(within).findIndex((cell) => 'cursor' in cell.dataset);
export const button = (name) => screen.getByRole('button', { name });

/** The board's text, with `.` for a covered cell and `0` for an empty one. */
export const shown = (within = document) =>
  [...within.querySelectorAll('[role=row]')]
    .map((row) =>
      cells(row)
        .map((cell) => cell.textContent || (cell.dataset.state === 'open' ? '0' : '.'))
        .join(''),
    )
    .join(' ');

/** Presses keys on whatever has focus. Returns whether the game took the last one. */
export function press(...keys) {
  let taken;
  for (const key of keys) {
    const fields = typeof key === 'string' ? { key } : key;
    taken = !fireEvent.keyDown(document.activeElement, fields);
    fireEvent.keyUp(document.activeElement, fields);
  }
  return taken;
}

const focusCell = (index) => act(() => cells()[index].focus());

export function pressAt(index, key) {
  focusCell(index);
  press(key);
}
