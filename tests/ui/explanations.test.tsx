import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { createRef } from 'react';
import { describe, expect, test } from 'vitest';
import { gameOf, positionOf } from '../pictures.ts';
import { cells, part, press, shown, state, WALL } from './play.ts';

// There is no Worker here, so these tests also prove the fall back to the main thread.

const says = (words, within) =>
  waitFor(() => expect(part('message', within).textContent).toMatch(words), { timeout: 20_000 });
const marked = (mark) =>
  cells().flatMap((cell, index) => (cell.dataset.mark === mark ? [index] : []));
const open = (picture, moves, props = {}) =>
  render(
    <Minesweeper autoFocus defaultGame={gameOf(picture, moves, { win: 'clear' })} {...props} />,
  );

const ONE_TWO_ONE = ['.*.*. ..... .....', 'dig 12'];

describe('hints', () => {
  test('the first press outlines the clues, and the second names the cell and the reason', async () => {
    open(...ONE_TWO_ONE);
    press('h');
    await says('look at the outlined numbers');
    expect([marked('clue').length, marked('safe')]).toEqual([2, []]);
    press('h');
    await says(
      /Safe: row 1, column 3.*The 1 needs at least 1 mine in the dotted cells.*ticked cell is safe/,
    );
    expect([marked('safe'), marked('shared').length]).toEqual([[2], 2]);
    expect(cells()[2].getAttribute('aria-label')).toBe('covered, safe, row 1, column 3');
    expect(screen.getByText(/assisted/)).toBeTruthy();
  });

  test('a hint that is showing changes language with the game', async () => {
    const { rerender } = open(...ONE_TWO_ONE);
    press('h', 'h');
    await says('Safe');
    rerender(<Minesweeper locale="zh" />);
    await says('安全：第 1 行第 3 列');
  });

  test('a wrong flag is pointed out', async () => {
    open(ONE_TWO_ONE[0], 'dig 12, flag 2');
    press('h', 'h');
    await says('Wrong flag: row 1, column 3');
  });

  test('with nothing safe it says so at once, with the risk', async () => {
    open('..* ...', 'dig 0');
    press('h');
    await says(/Best guess.*No cell can be proved safe.*50%/);
  });

  test('two games ask at once and each gets its own answer', async () => {
    const a = open('..* ...', 'dig 0').container;
    press('h');
    const b = open(...ONE_TWO_ONE).container;
    press('h', 'h');
    await says('Best guess', a);
    await says('Safe', b);
  });
});

describe('odds', () => {
  const odds = () => cells().map((cell) => cell.dataset.odds ?? '-');

  test('0 and 100 are kept for certainties, and a pause conceals them', async () => {
    const game = gameOf(`.*${'.'.repeat(252)}*`, 'dig 0');
    render(<Minesweeper autoFocus defaultGame={game} />);
    press('o');
    await waitFor(() => expect(odds().slice(0, 3)).toEqual(['-', '100', '1']), { timeout: 20_000 });
    press('p');
    expect(new Set(odds())).toEqual(new Set('-'));
  });

  test('a position that no layout fits is explained', async () => {
    const ref = createRef();
    render(<Minesweeper ref={ref} />);
    act(() => ref.current.openPosition(positionOf('3. ..', 1)));
    await says('No layout of mines fits');
    expect(state()).toBe('study');
  });
});

test('L reads what is around the cursor', async () => {
  open(WALL, 'dig 0, flag 2');
  press('l');
  await says(
    'Here: flag; Left: 2; Right: covered; Below left: 3; Below: covered; Below right: covered',
  );
});

describe('a review answers "was that my fault?"', () => {
  test.each([
    [ONE_TWO_ONE[0], 'dig 12, dig 1', /Avoidable: there was a safe cell at row 1.*ticked cell/],
    ['..* ...', 'dig 0, dig 2', /you had to guess. Your risk was 50%, and the lowest was 50%/],
    [WALL, 'dig 1, flag 2, flag 6, chord 1', /wrong flag at row 2, column 2/],
    [WALL, 'dig 0, dig 4', /No mistakes/],
  ])('%s after %s', async (picture, moves, answer) => {
    open(picture, moves);
    press('v');
    await says(answer);
  });

  test('unless the program moved the mines', async () => {
    open(WALL, '', { defaultGame: { ...gameOf(WALL, 'dig 0, dig 2'), minesMoved: true } });
    press('v');
    await says('cannot be judged');
    expect(screen.queryByText(/surviving|Next mistake/)).toBeNull();
  });

  test('and its timeline scrubs, jumps to the mistake and plays on', async () => {
    open(ONE_TWO_ONE[0], 'dig 12, question 0, dig 1');
    press('v');
    await says('Avoidable');
    const slider = await screen.findByRole('slider', {}, { timeout: 20_000 });
    fireEvent.change(slider, { target: { value: 0 } });
    expect(shown()).toBe('..... ..... .....');
    press('n');
    expect(slider.getAttribute('aria-valuetext')).toMatch(/Move 3 of 3: Dig.*Provably a mine/);
    press('c');
    expect([state(), shown()]).toEqual(['playing', '?.... 11211 00000']);
  });
});
