import { act, fireEvent, render, screen } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, cursor, part, press, pressAt, shown, state, WALL } from './play.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
const open = (moves = '', props = {}) =>
  render(<Minesweeper autoFocus defaultGame={gameOf(WALL, moves)} {...props} />);

test.each([
  ['j', 64, '10'],
  ['M', 256, '42'],
  ['s', 576, '96'],
])('%s deals %i cells and %s mines, with focus on the top-left cell', (key, count, mines) => {
  render(<Minesweeper autoFocus />);
  expect(part('message').textContent).toMatch(/J, M or S/);
  press(key);
  expect(cells()).toHaveLength(count);
  expect(part('mines-left').textContent).toBe(mines);
  expect(document.activeElement).toBe(cells()[0]);
  expect(document.querySelectorAll('[role=grid] [tabindex="0"]')).toHaveLength(1);
});

test('keys dig, mark and auto-open, and the counter follows', () => {
  open();
  press('ArrowRight', 'Enter', 'ArrowRight', 'F', 'ArrowDown', 'q');
  expect([shown(), part('mines-left').textContent]).toEqual(['.2F.. ..?.. .....', '2']);
  pressAt(1, 'a');
  expect(part('message').textContent).toMatch('this 2 has 1 flag around it');
  pressAt(7, 'f');
  pressAt(1, 'A');
  expect(shown()).toBe('02F.. 03F.. 02...');
  wait(200);
  expect(part('announcement').textContent).toMatch(/Opened 5 cells\./);
});

test('a covered cell’s markup is the same whether or not it hides a mine', () => {
  const markup = (picture) =>
    render(<Minesweeper defaultGame={gameOf(picture, 'dig 0')} />).container.innerHTML;
  expect(markup('.*.*.')).toBe(markup('.*..*'));
});

test('a chord on a wrong flag marks both cells and names them', () => {
  open('dig 1, flag 2, flag 6');
  pressAt(1, 'a');
  expect([2, 6, 7, 12].map((index) => cells()[index].dataset.state)).toEqual([
    'mine',
    'wrongFlag',
    'exploded',
    'mine',
  ]);
  expect(cells()[2].getAttribute('aria-label')).toBe('flagged mine');
  expect(part('message').textContent).toMatch(/row 2, column 2 was wrong.*mine at row 2, column 3/);
});

test('a hurried Enter cannot dismiss the result, and a held one never does', () => {
  open('dig 0');
  pressAt(2, 'Enter');
  press('Enter', 'ArrowDown');
  expect([state(), cursor()]).toEqual(['lost', 7]);
  wait(600);
  expect(press({ key: 'Enter', repeat: true })).toBe(true);
  expect(state()).toBe('confirmRestart');
  press('Enter');
  expect(state()).toBe('gradeSelect');
  expect(document.activeElement).toBe(document.querySelector('[data-minewise]'));
});

test.each(['r', 'F2'])('%s after a loss deals the same size, with focus on the grid', (key) => {
  open('dig 2');
  press(key);
  expect([shown(), document.activeElement]).toEqual(['..... ..... .....', cells()[0]]);
});

test('Esc asks, Esc again resumes, and no ends with a farewell and a way back', () => {
  const onExit = vi.fn();
  open('dig 0', { onExit });
  press('Escape');
  expect(part('message').textContent).toMatch('Play again?');
  press('Escape');
  expect([state(), shown()]).toEqual(['playing', '02... 03... 02...']);
  press('Escape', 'n');
  expect([state(), onExit.mock.calls]).toEqual(['closed', [[]]]);
  fireEvent.click(button('Start again'));
  expect(state()).toBe('gradeSelect');
});

describe('the clock', () => {
  test('a pause stops it and conceals the board', () => {
    open('dig 0');
    wait(61_000);
    press('p');
    wait(9000);
    expect([part('clock').textContent, shown()]).toEqual(['1:01', '..... ..... .....']);
    press('p');
    expect(shown()).toBe('02... 03... 02...');
  });

  test('so does a hidden tab, until it is back', () => {
    const setHidden = (hidden) => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
      fireEvent(document, new Event('visibilitychange'));
    };
    open('dig 0');
    wait(5000);
    setHidden(true);
    wait(60_000);
    expect(shown()).toBe('..... ..... .....');
    setHidden(false);
    expect([part('clock').textContent, shown()]).toEqual(['0:05', '02... 03... 02...']);
  });
});

test('an arrow key draws two cells again, and a clock tick none', () => {
  const drawn = [];
  const renderCell = ({ cell }) => void drawn.push(cell);
  render(<Minesweeper autoFocus defaultGrade="senior" renderCell={renderCell} />);
  press(' ');
  drawn.length = 0;
  press('ArrowDown');
  expect(drawn.splice(0)).toEqual([0, 24]);
  wait(1000);
  expect([part('clock').textContent, drawn]).toEqual(['0:01', []]);
});

test('a button does what its key does, and hands focus back to the board', () => {
  open();
  act(() => button('Flag').focus());
  fireEvent.click(document.activeElement);
  expect([shown(), document.activeElement]).toEqual(['F.... ..... .....', cells()[0]]);
});

test('Chinese is chosen from the browser, and can be switched', async () => {
  vi.useRealTimers();
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['tlh', 'en-US@posix', 'zh-CN', 'en']);
  render(<Minesweeper />);
  await screen.findByText('初级');
  for (const name of [/初级/, /中级/, /高级/]) expect(button(name)).toBeTruthy();
  expect(screen.getByRole('group', { name: '扫雷' }).lang).toBe('zh-Hans');
  fireEvent.click(button('中文'));
  fireEvent.click(await screen.findByText('English', {}, { timeout: 20_000 }));
  expect(button(/Junior/)).toBeTruthy();
});
