import {
  act,
  cleanup,
  configure,
  fireEvent,
  render,
  screen,
  waitFor,
} from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { checkSettings, Minesweeper } from 'minewise';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, press, pressAt, shown, state, WALL } from './play.ts';

// The dialogs and the solver are compiled when a test first asks for them.
configure({ asyncUtilTimeout: 10_000 });

const open = (moves, props = {}, picture = WALL) =>
  render(<Minesweeper autoFocus defaultGame={gameOf(picture, moves)} {...props} />);
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

afterEach(() => vi.useRealTimers());

test.each(['dig', 'flag'])('with the switch on %s, no press opens a flagged mine', (tapMode) => {
  vi.useFakeTimers();
  open('dig 0', { tapMode });
  const finger = { pointerType: 'touch', isPrimary: true };
  const touch = (ms) => {
    fireEvent.pointerDown(cells()[2], finger);
    wait(ms);
    fireEvent.pointerUp(cells()[2], finger);
  };
  const click = () => fireEvent.mouseDown(cells()[2]) && fireEvent.mouseUp(cells()[2]);
  for (const attempt of [
    () => press(' '),
    () => press('Enter'),
    click,
    () => touch(50),
    () => touch(500),
  ]) {
    if (cells()[2].dataset.state !== 'flag') pressAt(2, 'f');
    attempt();
    expect(state()).toBe('playing');
  }
});

test('a click on a number flags its neighbours only on request', async () => {
  const { rerender } = open('dig 0');
  await userEvent.click(cells()[1]);
  expect(shown()).toBe('02... 03... 02...');
  rerender(<Minesweeper flagChord />);
  await userEvent.click(cells()[1]);
  expect(shown()).toBe('02F.. 03F.. 02...');
});

test('the switch reports its mode, and offers Question only on request', () => {
  const onSettingsChange = vi.fn();
  const { rerender } = open('', { onSettingsChange });
  expect(screen.queryByLabelText('Question on tap')).toBeNull();
  rerender(<Minesweeper questionSwitch onSettingsChange={onSettingsChange} />);
  fireEvent.click(button('Question on tap'));
  expect(onSettingsChange).toHaveBeenCalledWith({ questionSwitch: true, tapMode: 'question' });
  fireEvent.click(cells()[0]);
  expect(cells()[0].textContent).toBe('?');
});

test('the last custom size is offered again', async () => {
  const onSettingsChange = vi.fn();
  const customSize = { width: 4, height: 3, mineCount: 2 };
  render(<Minesweeper autoFocus {...{ customSize, onSettingsChange }} />);
  press('c');
  fireEvent.change(await screen.findByLabelText('Width'), { target: { value: '5' } });
  fireEvent.click(button('Start'));
  expect(cells()).toHaveLength(15);
  expect(onSettingsChange.mock.lastCall[0].customSize).toEqual({ ...customSize, width: 5 });
});

test('the cell size is chosen in the settings, and can be fitted again', async () => {
  const onSettingsChange = vi.fn();
  open('dig 0', { onSettingsChange });
  fireEvent.click(button('Menu'));
  fireEvent.click(await screen.findByText('Settings'));
  for (const label of ['16 px', 'Fit the window']) {
    const { value } = await screen.findByRole('option', { name: label });
    fireEvent.change(screen.getByLabelText('Cell size'), { target: { value } });
  }
  expect(onSettingsChange.mock.calls).toEqual([[{ cellSize: 16 }], [{}]]);
});

test.each([
  [{ cellSize: 15 }, 'cellSize must be a whole number from 16 to 128'],
  [{ holdDelay: '400' }, 'holdDelay must be a whole number from 100 to 2000'],
  [{ tapMode: 'chord' }, 'tapMode must be one of'],
  [{ customSize: { width: 2, height: 2, mineCount: 4 } }, 'mineCount on a 2×2 board'],
])('the setting %j is refused', (settings, message) => {
  expect(() => checkSettings(settings)).toThrow(message);
});

describe('starting again', () => {
  const COVERED = '..... ..... .....';

  test('F2 works in the beat after a loss', () => {
    open('dig 0');
    pressAt(2, ' ');
    press('F2');
    expect([state(), shown()]).toEqual(['playing', COVERED]);
  });

  test('Space at the prompt deals the same size, unless it is held or hurried', () => {
    vi.useFakeTimers();
    open('dig 0');
    pressAt(2, ' ');
    for (let taps = 0; taps < 5; taps++) {
      wait(300);
      press(' ');
    }
    wait(1000);
    press({ key: ' ', repeat: true });
    expect(state()).toBe('confirmRestart');
    wait(1000);
    press(' ');
    expect(shown()).toBe(COVERED);
  });

  test('a game that New board replaced can be taken back, even after two', () => {
    open('dig 0');
    press('F2', 'F2');
    fireEvent.click(document.querySelector('[data-control=restore]'));
    expect(shown()).toBe('02... 03... 02...');
  });

  test('U takes back a flag on the new board, and then the new board itself', () => {
    open('dig 0');
    press('F2', 'f', 'u');
    expect(shown()).toBe(COVERED);
    press('u');
    expect(shown()).toBe('02... 03... 02...');
  });
});

test('messages stay current on a page that the browser has translated', async () => {
  const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes) {
      const font = Object.assign(document.createElement('font'), { textContent: node.data });
      node.replaceWith(font);
    }
  };
  const showing = (query) => () => expect(document.querySelector(query)).not.toBeNull();
  /** The words after a refused chord, hints, flags and a win, with `between` run before each. */
  async function messages(between) {
    const game = { ...gameOf(WALL, 'dig 0'), id: 'game' };
    const { rerender } = open('', { defaultGame: game });
    const note = { gameId: 'game', text: 'New best time' };
    const steps = [
      [() => pressAt(1, 'a')],
      [() => press('h'), showing('.mw-advice')],
      [() => press('h'), showing('.mw-proof')],
      [() => pressAt(1, 'w')],
      [() => pressAt(2, 'f')],
      [() => pressAt(7, 'f')],
      [() => pressAt(12, 'f'), showing('[data-judged] .mw-answers')],
      [() => rerender(<Minesweeper defaultGame={game} resultNote={note} />)],
    ];
    const seen = [];
    for (const [run, isDone] of steps) {
      between();
      run();
      if (isDone) await waitFor(isDone);
      const words = ['.mw-words', '.mw-counter'].map(
        (query) => document.querySelector(query).textContent,
      );
      seen.push(words.join().replace(/[\d.]+ s/, ''));
    }
    cleanup();
    return seen;
  }
  const plain = await messages(() => {});
  expect(new Set(plain).size).toBe(8);
  expect(await messages(translate)).toEqual(plain);
});

describe('while new odds are worked out', () => {
  const odds = () => cells().map((cell) => cell.dataset.odds ?? '-');
  async function showOdds(moves) {
    open(moves, {}, '.*.*. ..... .....');
    press('o');
    await waitFor(() => expect(odds()).toContain('0'));
    return odds();
  }

  test('the last ones stay, except on the cell that was dug', async () => {
    const before = await showOdds('dig 12');
    const safe = before.indexOf('0');
    pressAt(safe, ' ');
    expect(odds()).toEqual(before.with(safe, '-'));
  });

  test('after an undo, no certainty is left from the later position', async () => {
    await showOdds('dig 12, dig 0');
    press('u');
    expect(odds().filter((text) => text === '0' || text === '100')).toEqual([]);
  });
});
