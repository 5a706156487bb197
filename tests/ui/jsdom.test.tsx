// @vitest-environment jsdom
import { render, screen } from '@testing-library/react';
import { userEvent as user } from '@testing-library/user-event';
import { Minesweeper } from 'minewise';
import { expect, test } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, shown, state, WALL } from './play.ts';

// What the manual tells a host to add to jsdom.
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
window.ResizeObserver = class {
  observe() {}
  disconnect() {}
};
document.elementFromPoint = () => null;
Element.prototype.scrollIntoView = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

test('a host can test the game in jsdom, with the manual’s set-up', async () => {
  const patiently = [{}, { timeout: 20_000 }];
  render(<Minesweeper defaultGame={gameOf(WALL)} />);
  await user.dblClick(cells()[0]);
  await user.pointer({ keys: '[TouchA]', target: cells()[1] });
  await user.keyboard('{ArrowRight}f+-?');
  await screen.findByText('Corners', ...patiently);
  await user.keyboard('{Escape}o');
  await screen.findAllByLabelText(/100%/, ...patiently);
  await user.dblClick(button('Odds'));
  expect([state(), shown()]).toEqual(['playing', '02F.. 03... 02...']);
});
