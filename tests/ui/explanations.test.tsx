import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { explain } from 'minewise/solver';
import { createRef, StrictMode, useEffect, useRef } from 'react';
import { describe, expect, test } from 'vitest';
import { gameOf, positionOf } from '../pictures.ts';
import { TECHNIQUE_PICTURES } from '../solver/technique-pictures.ts';
import { button, cells, cursor, part, press, pressAt, shown, state, WALL } from './play.ts';

// There is no Worker here, so these tests also prove the fall back to the main thread.

const says = (words, within) =>
  waitFor(() => expect(part('message', within).textContent).toMatch(words), { timeout: 20_000 });
const marked = (mark) =>
  cells().flatMap((cell, index) => (cell.dataset.mark === mark ? [index] : []));
const open = (picture, moves, props = {}) =>
  render(
    <Minesweeper autoFocus defaultGame={gameOf(picture, moves, { win: 'clear' })} {...props} />,
  );

const [WHAT_IF_CELL] = explain(positionOf(...TECHNIQUE_PICTURES['what-if'])).mines;

function study(picture, mineCount) {
  const ref = createRef();
  render(<Minesweeper autoFocus ref={ref} />);
  act(() => ref.current.openPosition(positionOf(picture, mineCount)));
  return ref.current;
}

function click(cell) {
  const mouse = { pointerType: 'mouse', button: 0 };
  fireEvent.mouseDown(cells()[cell], { ...mouse, buttons: 1 });
  fireEvent.mouseUp(cells()[cell], mouse);
}

const ONE_TWO_ONE = ['.*.*. ..... .....', 'dig 12'];

describe('hints', () => {
  test('the first press outlines the clues, and the second names the cell and the reason', async () => {
    open(...ONE_TWO_ONE);
    press('h');
    await says('look at the outlined numbers');
    expect([marked('clue').length, marked('safe')]).toEqual([2, []]);
    press('h');
    await says(/1-1 A safe cell.*All of A’s cells touch B too.*So B’s other cell is safe/);
    expect(marked('safe')).toEqual([2]);
    expect(cells()[2].getAttribute('aria-label')).toMatch(/^covered, safe, .*B/);
    expect(screen.getByText(/assisted/)).toBeTruthy();
  });

  test('a hint that is showing changes language with the game', async () => {
    const { rerender } = open(...ONE_TWO_ONE);
    press('h', 'h');
    await says('Safe');
    rerender(<Minesweeper locale="zh" />);
    await says('安全：第 1 行第 3 列');
  });

  test('flags are taken off a number aloud', async () => {
    study('.FF.. 12321 00000', 3);
    pressAt(3, 'w');
    await says(/This cell is a mine.*This 3 has 2 flags, so it needs 1 more mine/);
  });

  test('a supposition is stepped through until a number breaks', async () => {
    study(...TECHNIQUE_PICTURES['what-if']);
    pressAt(WHAT_IF_CELL, 'w');
    await says(/What if.*The proof takes \d+ steps/);
    press('.');
    await says(/Step 1 of.*Suppose that the highlighted cell/);
    while (marked('broken').length === 0) fireEvent.click(button('Next step'));
    expect([marked('safe'), marked('mine')]).toEqual([[], []]);
    press('.');
    await says('So the highlighted cell cannot be');
    expect(screen.queryByRole('button', { name: 'Next step' })).toBeNull();
  });

  test('a host asks why and steps through the proof with `run`', async () => {
    const game = study(...TECHNIQUE_PICTURES['what-if']);
    pressAt(WHAT_IF_CELL, 'w');
    await says(/The proof takes \d+ steps/);
    act(() => game.run('nextStep'));
    await says(/Step 1 of/);
    act(() => game.run('previousStep'));
    await says(/The proof takes \d+ steps/);
    act(() => game.openPosition(positionOf('.1 11', 1)));
    act(() => game.run('why'));
    await says('This cell is a mine');
  });

  test('a host’s own words go into the proof', async () => {
    const messages = { 'proof.ownSafe': '{cells, plural, one {Eins ist} other {# sind}} sicher.' };
    open(...ONE_TWO_ONE, { messages });
    press('h', 'h');
    await says(/needs 1 mine.*Eins ist sicher/);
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

  test('a best guess that is not the safest says why it is better', async () => {
    study('01.... 12.... ..2... ......', 5);
    press('h');
    await says(/Best guess.*20% risk. The safest cell has 19%, but with every ending/);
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

describe('"why?"', () => {
  test('says that a cell cannot be known, with its risk, or what a number counts', async () => {
    open('..* ...', 'dig 0');
    pressAt(2, 'w');
    await says(/cannot be known.*50%/);
    pressAt(1, 'w');
    await says(/touches 1 mine.*2 covered cells/);
  });

  test('has a button that waits for a cell, and does not dig it', async () => {
    open(...ONE_TWO_ONE);
    fireEvent.click(button('Why?'));
    await says('Which cell?');
    click(1);
    await says(/1-2-1 This cell is a mine/);
    expect(state()).toBe('playing');
  });

  test('while it waits, the dig key asks too', async () => {
    open(...ONE_TWO_ONE);
    fireEvent.click(button('Why?'));
    pressAt(1, ' ');
    await says('This cell is a mine');
  });

  test('gives its key up to a keymap that uses it', () => {
    open(...ONE_TWO_ONE, { keymap: { up: ['w'] } });
    pressAt(7, 'w');
    expect(cursor()).toBe(2);
    expect(button('Why?').getAttribute('aria-keyshortcuts')).toBeNull();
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

  test('they are still on when a losing move is undone', async () => {
    open(...ONE_TWO_ONE);
    press('o');
    pressAt(1, ' ');
    await screen.findByRole('button', { name: 'Undo' }, { timeout: 20_000 });
    press('u');
    await waitFor(() => expect(odds()[1]).toBe('100'), { timeout: 20_000 });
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
    [ONE_TWO_ONE[0], 'dig 12, dig 1', /Avoidable: the highlighted cell was provably a mine/],
    [ONE_TWO_ONE[0], 'dig 12, flag 0, chord 5', /Avoidable: you auto-opened beside a wrong flag/],
    ['..* ...', 'dig 0, dig 2', /Bad luck: you had to guess.*risk of 50%. The lowest was 50%/],
    ['*. .. .. ..', 'dig 7, flag 1, chord 2', /Bad luck: you had to guess/],
    ['.*... **... ..... .....', 'dig 2, dig 1', /A poor guess.*risk of 40%. The lowest was 7%/],
    [WALL, 'dig 0, dig 4', /No mistakes/],
  ])('%s after %s', async (picture, moves, answer) => {
    open(picture, moves);
    press('v');
    await says(answer);
  });

  test('and lets the player find the safe cell before it shows the answer', async () => {
    open('*.... .*.*. ..... .....', 'dig 15, dig 0');
    press('v');
    await says('Avoidable: there was a safe cell');
    expect(marked('safe')).toEqual([]);
    press('f');
    await says('Find a safe cell');
    pressAt(2, 'Enter');
    await says(/cannot be known.*Try another cell/);
    pressAt(7, 'Enter');
    await says('That’s right!');
    press('a');
    await says(/Avoidable.*The proof takes/);
    expect(marked('safe')).toContain(5);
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
    expect(part('message').textContent).not.toMatch('Avoidable');
    expect(
      await screen.findByRole('button', { name: /provable mine.*Move 3 · Technique: 1-2-1/ }),
    ).toBeTruthy();
    press('n');
    expect(slider.getAttribute('aria-valuetext')).toMatch(/Move 3 of 3: Dig.*Provably a mine/);
    press('c');
    expect([state(), shown()]).toEqual(['playing', '?.... 11211 00000']);
  });
});

test('a review that a host opens as it mounts is judged, in strict mode too', async () => {
  function Host() {
    const game = useRef(null);
    useEffect(() => {
      if (!game.current.getGame())
        game.current.openGame(gameOf(WALL, 'dig 0, dig 7'), { review: true });
    }, []);
    return <Minesweeper ref={game} />;
  }
  render(<Host />, { wrapper: StrictMode });
  await waitFor(() => expect(part('message').textContent).not.toMatch(/Judging/), {
    timeout: 20_000,
  });
  expect(part('message').textContent).not.toMatch(/could not/);
  await screen.findByRole('button', { name: /Next mistake/ }, { timeout: 20_000 });
});
