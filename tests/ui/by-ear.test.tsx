import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { BoardView } from 'minewise/board';
import { Board, Root } from 'minewise/parts';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { gameOf, positionOf } from '../pictures.ts';
import { button, part, press, pressAt } from './play.ts';

const PICTURE = '.... .... *..* ....';

/** Every text that has been put in a live region, in order. */
let heard;
let observer;
beforeEach(() => {
  heard = [];
  observer = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.closest('[aria-live=polite]')) continue;
      heard.push(...[...addedNodes].map((node) => node.textContent.trim()).filter(Boolean));
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
});
afterEach(() => observer.disconnect());

/** Waits until all that was said since the last call is exactly this. */
async function hears(expected) {
  const matcher = typeof expected === 'string' ? 'toBe' : 'toMatch';
  await waitFor(() => expect(heard.join(' '))[matcher](expected), {
    timeout: 20_000,
    interval: 10,
  });
  heard.length = 0;
}

const open = (moves, props) =>
  render(<Minesweeper autoFocus defaultGame={gameOf(PICTURE, moves)} {...props} />);

test('a dig says its number, a chord each cell that it opened, and the goal is said once', async () => {
  open('');
  press(' ');
  await hears('Opened 8 cells. Here: empty. Flag every mine.');
  pressAt(9, ' ');
  await hears('Opened 1 cell. Here: 1.');
  press('a');
  await hears('Nothing opened: this 1 has 0 flags around it.');
  pressAt(8, 'f');
  await hears('Flagged, 1 left.');
  pressAt(9, 'a');
  await hears('Opened 4 cells. Right: 1; Below left: 1; Below: 1; Below right: 1.');
  press('p');
  await hears('Paused. The clock has stopped.');
  press('p');
  await hears('Resumed.');
  press('?');
  press('Escape', 'u');
  await hears('Move undone.');
});

test('a key that changes nothing is answered every time, in a text that differs', async () => {
  open('dig 0');
  const around = 'row 1, column 1: Here: empty; Right: empty; Below: 1; Below right: 1.';
  press('l');
  await hears(around);
  const first = part('announcement').textContent;
  press('l');
  await hears(around);
  expect(part('announcement').textContent).not.toBe(first);
  press('ArrowUp');
  await hears('Edge of the board.');
  press({ key: 'ArrowRight', shiftKey: true });
  await hears('No covered cell that way.');
});

test('a board on its own says when the cursor is at its edge', async () => {
  render(<BoardView position={positionOf('1. ..', 1)} onCellAction={() => {}} />);
  pressAt(0, 'ArrowLeft');
  await hears('Edge of the board.');
});

test('each stage of a hint is said once, with its places', async () => {
  open('dig 0');
  press('h');
  await hears(/^Hint: look at the outlined numbers\. Start with the 1 at row 2, column 4\. [^:]+$/);
  press('h');
  await hears(
    /^A safe cell\. Safe: row 3, column 2\. 1-1\. A \(row 2, column 4\): [^[]+ safe \(row 3, column 2\)\.$/,
  );
  press('h');
  await hears('Hint closed.');
});

test('a result is said once and in order: outcome, note, why, question and answers', async () => {
  const game = { ...gameOf(PICTURE, 'dig 0, flag 8'), id: 'mine' };
  open('', { defaultGame: game, resultNote: { gameId: 'mine', text: 'New best time' } });
  pressAt(11, 'f');
  await hears(
    /^You won in [\d.]+ s\. New best time\. Every dig was proved safe\. Play again\? Yes: Y; No: N; New board: R; Review: V; Same board: T\.$/,
  );
  press('y');
  await hears('Choose a grade: J, M or S. With a screen reader, Tab to a grade and press Enter.');
  press('j');
  await hears('Dig anywhere. The first dig is always safe.');
});

test('a loss and its review are said, even by a host that draws no message', async () => {
  render(
    <Root autoFocus defaultGame={gameOf(PICTURE, 'dig 0')}>
      <Board />
    </Root>,
  );
  pressAt(8, ' ');
  await hears(/^You lost\. [^?]+\. Play again\? Yes: Y; [^?]+ Undo: U\.$/);
  press('v');
  await hears(
    /^Avoidable: [^:]+ Dig: row 3, column 1\. Find it yourself: F; Show the answer: A\.$/,
  );
});

test('a key is rebound through a field, which a screen reader leaves letters to', async () => {
  open('dig 0');
  fireEvent.click(button('Menu'));
  fireEvent.click(await screen.findByText('Settings', {}, { timeout: 20_000 }));
  fireEvent.click(button('Flag F'));
  expect(document.activeElement).toBe(screen.getByRole('textbox', { name: 'Flag: Press a key…' }));
  press('x');
  expect(document.activeElement).toBe(button('Flag X'));
  await hears('X is now “Flag”.');
});

test('shortcuts have the names that ARIA gives keys', () => {
  open('dig 0', { keymap: { flag: ['+'], zoomIn: ['='], undo: ['arrowup'], up: ['i'] } });
  const shortcutOf = (name) => button(name).getAttribute('aria-keyshortcuts');
  const names = ['Dig', 'Flag', 'Quit', 'Undo', 'Hint', 'New board'];
  expect(names.map(shortcutOf)).toEqual(['Space', 'Plus', 'Escape', 'ArrowUp', 'H', 'F2']);
});
