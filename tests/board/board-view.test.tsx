import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BoardView } from 'minewise/board';
import { parsePosition } from 'minewise/core';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { press } from '../ui/play.ts';

const position = parsePosition('F??\n121', { mineCount: 2 });
const cells = () => [...document.querySelectorAll('.mw-cell')];
const having = (name) => cells().flatMap((cell, at) => (cell.hasAttribute(name) ? [at] : []));

function playable(props = {}) {
  const actions = [];
  const onCellAction = ({ type, cell }) => actions.push(`${type} ${cell}`);
  render(<BoardView {...{ position, onCellAction, ...props }} />);
  return actions;
}

afterEach(() => vi.useRealTimers());

test.each([
  ['a flag is placed', 'FF?\n121', ['dig 2']],
  ['the board is replaced', '???\n???', []],
])('a button that is held while %s', (_, after, expected) => {
  const actions = [];
  const onCellAction = ({ type, cell }) => actions.push(`${type} ${cell}`);
  const { rerender } = render(<BoardView {...{ position, onCellAction }} />);
  fireEvent.mouseDown(cells()[2]);
  rerender(<BoardView position={parsePosition(after, { mineCount: 2 })} {...{ onCellAction }} />);
  fireEvent.mouseUp(cells()[2]);
  expect(actions).toEqual(expected);
});

describe('a diagram', () => {
  test('renders on a server, as a table with no tab stop', () => {
    const html = renderToString(<BoardView position={position} />);
    expect(html).toContain('role="table"');
    expect(html.match(/role="cell"/g)).toHaveLength(6);
    expect(html).not.toMatch(/tabindex|data-cursor/);
  });

  test('says its marks and odds in the labels, and hides its text from screen readers', () => {
    const marks = {
      1: { kind: 'supposedSafe', regions: ['A', 'B'] },
      2: 'mine',
      3: { letter: 'A' },
      4: { kind: 'broken', highlighted: true },
    };
    const odds = { probabilities: [1, 0.001, null, null, null, null], exact: false };
    render(<BoardView {...{ position, marks, odds }} />);
    expect(cells().map((cell) => cell.getAttribute('aria-label'))).toEqual([
      'flag, 100%',
      'covered, supposed safe, in the cells of A and B, ~1%',
      'covered, proved mine',
      '1, clue A',
      '2, cannot be satisfied, highlighted',
      '1',
    ]);
    expect([...cells()[1].children].map(({ dataset }) => dataset.pattern)).toEqual(['1', '2']);
    expect(document.querySelector('.mw-cell > :not([aria-hidden])')).toBeNull();
  });

  test('renderCell replaces the content of the cells that it chooses', () => {
    const renderCell = ({ value, row }) => (value === 'flag' ? `🚩${row}` : undefined);
    render(<BoardView {...{ position, renderCell }} />);
    expect(cells().map((cell) => cell.textContent)).toEqual(['🚩0', '', '', '1', '2', '1']);
  });

  test('a number is finished when it has its flags and nothing left to open', () => {
    render(<BoardView position={parsePosition('F11?\n111?', { mineCount: 2 })} dimFinished />);
    expect(having('data-finished')).toEqual([1, 4, 5]);
  });

  test('tells which cell is pointed at', async () => {
    const onCellPoint = vi.fn();
    render(<BoardView {...{ position, onCellPoint }} />);
    await userEvent.hover(cells()[4]);
    await userEvent.unhover(cells()[4]);
    expect(onCellPoint.mock.calls).toEqual([[4], [null]]);
  });

  test('refuses a position of the wrong shape', () => {
    const short = { ...position, cells: [1] };
    expect(() => renderToString(<BoardView position={short} />)).toThrow('needs 6 cells');
  });
});

describe('an interactive board', () => {
  test('is one tab stop, played by keyboard', async () => {
    const actions = playable({ keymap: { flag: ['W'] } });
    await userEvent.keyboard('{Tab}{ArrowRight} wfq{ArrowDown}{Enter}{End}a');
    expect(actions).toEqual(['dig 1', 'flag 1', 'question 1', 'chord 4', 'chord 5']);
    expect(having('data-cursor')).toEqual([5]);
    expect(document.activeElement).toBe(cells()[5]);
  });

  test('transposed, its arrows go the way that they point on the screen', async () => {
    const actions = playable({ transposed: true });
    await userEvent.keyboard('{Tab}{ArrowDown}{ArrowDown}f');
    // A screen reader's rows are those on the screen too.
    expect(screen.getAllByRole('row')[2].firstChild).toBe(document.activeElement);
    expect(actions).toEqual(['flag 2']);
  });

  test('a held button follows the mouse, and acts where it is released', () => {
    const actions = playable();
    fireEvent.mouseDown(cells()[1]);
    fireEvent.mouseMove(screen.getByText('2'));
    expect(having('data-pressed')).toEqual([1, 2]);
    fireEvent.mouseUp(screen.getByText('2'));
    expect([actions, having('data-pressed')]).toEqual([['chord 4'], []]);
  });

  test('after a click F flags the cell pointed at, until an arrow key', async () => {
    const actions = playable();
    await userEvent.click(cells()[3]);
    fireEvent.mouseMove(cells()[2]);
    press('f', 'ArrowLeft');
    fireEvent.mouseMove(cells()[5]);
    press('f');
    expect(actions).toEqual(['chord 3', 'flag 2', 'flag 1']);
  });

  test('a hold takes its set delay, and a second finger anywhere cancels', () => {
    vi.useFakeTimers();
    const actions = playable({ tapMode: 'flag', holdDelay: 200 });
    const finger = { pointerType: 'touch', isPrimary: true };
    fireEvent.pointerDown(cells()[1], finger);
    act(() => vi.advanceTimersByTime(199));
    expect(actions).toEqual([]);
    act(() => vi.advanceTimersByTime(1));
    fireEvent.pointerUp(cells()[1], finger);
    fireEvent.pointerDown(cells()[2], finger);
    fireEvent.pointerDown(document.body, { ...finger, isPrimary: false });
    fireEvent.pointerUp(cells()[2], finger);
    expect(actions).toEqual(['dig 1']);
  });

  test('a flick is no tap, even if no move was reported', () => {
    const actions = playable();
    const finger = { pointerType: 'touch', isPrimary: true };
    fireEvent.pointerDown(cells()[1], finger);
    fireEvent.pointerUp(cells()[1], { ...finger, clientY: 90 });
    expect(actions).toEqual([]);
  });

  test("a screen reader's click, which has no press, is a tap", () => {
    const actions = playable();
    fireEvent.click(cells()[2]);
    expect(actions).toEqual(['dig 2']);
  });
});

test('a large board draws and removes its odds in slices, but keeps none for other cells', () => {
  vi.useFakeTimers();
  const large = { width: 50, height: 41, cells: Array(2050).fill('hidden') };
  const odds = { probabilities: large.cells.map(() => 0.2) };
  const { rerender } = render(<BoardView position={large} />);
  const afterFrames = (frames, props) => {
    rerender(<BoardView position={large} {...props} />);
    for (let frame = 0; frame < frames; frame++) act(() => vi.advanceTimersToNextFrame());
    return having('data-odds').length;
  };
  expect(afterFrames(1, { odds })).toBe(200);
  expect(afterFrames(10, { odds })).toBe(2050);
  expect(afterFrames(1)).toBe(1850);
  expect(afterFrames(10)).toBe(0);
  expect(afterFrames(2, { odds })).toBe(400);
  expect(afterFrames(0, { position: { ...large, cells: [...large.cells] } })).toBe(0);
});
