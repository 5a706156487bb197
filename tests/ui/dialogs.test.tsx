import { render, screen } from '@testing-library/react';
import { userEvent as user } from '@testing-library/user-event';
import { Minesweeper } from 'minewise';
import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, cursor, part, press, shown, state, WALL } from './play.ts';

const PATIENT = { timeout: 20_000 };
const click = async (name, role = 'button') =>
  user.click(await screen.findByRole(role, { name }, PATIENT));

async function openSettings(props = {}) {
  const view = render(<Minesweeper autoFocus defaultGame={gameOf(WALL, 'dig 0')} {...props} />);
  await click('Menu');
  await click('Settings');
  return view;
}

describe('settings', () => {
  test('Esc closes only the dialog, and the game is intact under its own rules', async () => {
    const host = { onSettingsChange: vi.fn(), onGameChange: vi.fn() };
    await openSettings(host);
    await click('Dark', 'radio');
    await click('Clearing only', 'radio');
    press('Escape');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect([state(), shown()]).toEqual(['playing', '02... 03... 02...']);
    expect(part('message').textContent).toMatch('Flag every mine');
    expect(host.onSettingsChange.mock.lastCall).toMatchObject([
      { theme: 'dark', rules: { win: 'clear' } },
    ]);
    press('F2');
    expect(host.onGameChange.mock.lastCall[0].rules.win).toBe('clear');
  });

  test('a setting follows the player or its prop, whichever changed last', async () => {
    const { rerender } = await openSettings({ theme: 'light' });
    const theme = () => document.querySelector('[data-minewise]').dataset.theme;
    await click('Dark', 'radio');
    rerender(<Minesweeper theme="light" />);
    expect(theme()).toBe('dark');
    rerender(<Minesweeper theme="auto" />);
    expect(theme()).toBe('auto');
  });

  test('a key is rebound, a conflict is told, and one action resets', async () => {
    await openSettings();
    await click('Undo U');
    press('n');
    expect(screen.getByText(/N has a fixed job/)).toBeTruthy();
    await click('Flag F');
    press('q');
    expect(screen.getByText('Q is now “Flag”, and no longer “Question”.')).toBeTruthy();
    await click('Flag Q');
    press('Home');
    expect(screen.getByText(/Home has a fixed job/)).toBeTruthy();
    press('w', 'Escape', 'End', 'f');
    expect(shown()).toBe('02... 03... 02...');
    press('w', '?');
    expect((await screen.findByText('Flag', { selector: 'dt' })).nextSibling.textContent).toBe('W');
    press('Escape');
    expect(shown()).toBe('02..F 03... 02...');

    await click('Menu');
    await click('Settings');
    await click('Reset keys');
    press('Escape', 'f');
    expect(shown()).toBe('02... 03... 02...');
  });
});

test('a command chosen from the menu reaches the running game', async () => {
  render(<Minesweeper autoFocus defaultGame={gameOf(WALL, 'dig 1, flag 2, flag 7')} />);
  press('ArrowUp', 'ArrowLeft');
  await click('Menu');
  await user.click(await screen.findByText('Look around', { selector: 'dialog *' }, PATIENT));
  expect(part('message').textContent).toMatch('Right: flag');
  expect([shown(), document.activeElement]).toEqual(['.2F.. ..F.. .....', cells()[cursor()]]);
});

describe('other sizes', () => {
  async function type(width, height, mines) {
    render(<Minesweeper autoFocus />);
    press('c');
    for (const [label, text] of Object.entries({ Width: width, Height: height, Mines: mines })) {
      const field = await screen.findByLabelText(label, {}, PATIENT);
      await user.clear(field);
      await user.paste(text);
    }
  }

  test('a preset deals at once', async () => {
    render(<Minesweeper autoFocus />);
    press('c');
    await click(/Expert/);
    expect([cells().length, part('mines-left').textContent]).toEqual([480, '99']);
    expect(document.activeElement).toBe(cells()[0]);
  });

  test('full-width digits and stray spaces are read, and the density is shown', async () => {
    await type('１２', ' 5 ', '1　5');
    expect(screen.getByText('25.0% of the cells are mines.')).toBeTruthy();
    press('Enter');
    expect([cells().length, part('mines-left').textContent]).toEqual([60, '15']);
  });

  test.each([
    ['0', '5', '1', 'Width', /1 to 255/],
    ['5', 'ten', '1', 'Height', /1 to 255/],
    ['200', '51', '1', 'Height', /10200 cells; the most is 10000/],
    ['1', '1', '1', 'Height', /at least 2/],
    ['5', '5', '25', 'Mines', /1 to 24/],
    ['5', '5', '2.5', 'Mines', /whole number/],
  ])('%s × %s with %s gets a message at %s, and keeps its text', async (...row) => {
    const [label, message] = row.slice(3);
    await type(...row);
    await user.click(button('Start'));
    expect(document.activeElement).toBe(
      screen.getByRole('textbox', { name: label, description: message }),
    );
    expect(screen.getAllByRole('textbox').map(({ value }) => value)).toEqual(row.slice(0, 3));
  });
});
