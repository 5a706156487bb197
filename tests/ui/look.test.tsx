import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { checkSettings, Minesweeper } from 'minewise';
import { PRESETS } from 'minewise/core';
import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '../pictures.ts';
import { button, cells, part, press, state, WALL } from './play.ts';

const PATIENT = { timeout: 20_000 };
const FIFTY_FIFTY = '*. .. .. ..';
const WON = 'dig 0, dig 4';

const root = () => document.querySelector('[data-minewise]');
const open = (game, props = {}) => render(<Minesweeper autoFocus defaultGame={game} {...props} />);
const expectMessage = (text) =>
  waitFor(() => expect(part('message').textContent).toMatch(text), PATIENT);
const figures = () =>
  Object.fromEntries(
    [...part('result').querySelectorAll('dt')].map((name) => [
      name.textContent,
      name.nextSibling.textContent,
    ]),
  );

describe('the result', () => {
  test('holds the outcome and the answers at once, before the solver has said why', () => {
    open(gameOf(WALL, 'dig 0, dig 2'));
    expect(part('result').textContent).toMatch(/You lost.*row 1, column 3.*Play again\?/);
    const answers = [...part('result').querySelectorAll('button')];
    expect(answers.map(({ dataset }) => dataset.control)).toEqual([
      ...['yes', 'no'],
      ...['newBoard', 'review', 'retry', 'undo'],
    ]);
    expect(screen.getAllByRole('button', { name: 'Yes' })).toHaveLength(1);
  });

  test.each([
    [FIFTY_FIFTY, 'dig 7, dig 0', 'Bad luck: a forced 50/50.'],
    [WALL, 'dig 0, dig 2', 'The numbers proved that cell was a mine.'],
    ['*...* ..... .*...', 'dig 2, dig 0', 'There was a safe cell'],
    [WALL, WON, 'Pure logic: not one guess.'],
    [FIFTY_FIFTY, 'dig 7, flag 0', 'Every dig was proved safe.'],
    [FIFTY_FIFTY, 'dig 7, dig 1', 'you survived 1 forced guess.'],
  ])('of %s after %s says why', async (picture, moves, why) => {
    open(gameOf(picture, moves));
    await expectMessage(why);
  });

  test('offers no-guess boards after a forced guess, and G takes the offer', async () => {
    const host = { onSettingsChange: vi.fn(), onGameChange: vi.fn() };
    open(gameOf(FIFTY_FIFTY, 'dig 7, dig 0'), host);
    await screen.findByRole('button', { name: 'Try no-guess boards' }, PATIENT);
    press('g');
    expect(state()).toBe('playing');
    expect(host.onSettingsChange.mock.lastCall[0].rules.noGuess).toBe(true);
    expect(host.onGameChange.mock.lastCall[0]).toMatchObject({
      width: 2,
      rules: { noGuess: true },
    });
  });

  test.each([
    ['a mistake', gameOf(WALL, 'dig 0, dig 2'), {}, 'proved'],
    [
      'fixed rules',
      gameOf(FIFTY_FIFTY, 'dig 7, dig 0'),
      { fixedRules: { noGuess: false } },
      'luck',
    ],
  ])('makes no such offer with %s', async (_, game, props, why) => {
    open(game, props);
    await expectMessage(why);
    expect(screen.queryByRole('button', { name: 'Try no-guess boards' })).toBeNull();
  });

  test.each([
    ['this', 'best', /New best time/],
    ['another', 'won', /^5 × 3/],
  ])('with a note for %s game is drawn as %s', (gameId, outcome, text) => {
    const resultNote = { gameId, text: 'New best time', best: true };
    open({ ...gameOf(WALL, WON), id: 'this' }, { resultNote });
    expect(part('result').dataset.outcome).toBe(outcome);
    expect(part('result').textContent).toMatch(text);
  });

  test('of somebody else’s win is not the player’s', () => {
    open({ ...gameOf(WALL, WON), owner: 'other' });
    expect(part('result').dataset.outcome).toBe('none');
    expect(part('message').textContent).toMatch(/^This game was won in 1.00 s/);
  });

  test('has no figures unless they are asked for', () => {
    open(gameOf(WALL, WON));
    expect(root().textContent).not.toMatch('3BV');
  });

  test('has IOE only if the clicks are known, and an estimated time only after a loss', async () => {
    const clicks = { left: 3, right: 1, chord: 0 };
    const won = open({ ...gameOf(WALL, WON), clicks }, { detailedFigures: true });
    await screen.findByText('IOE', {}, PATIENT);
    const common = { Openings: '2' };
    expect(figures()).toEqual({
      ...common,
      '3BV': '2',
      '3BV/s': '2.00',
      IOE: '0.50',
      ThrP: '1.00',
    });
    won.unmount();
    open(gameOf(WALL, 'dig 0, dig 2'), { detailedFigures: true });
    expect(figures()).toEqual({
      ...common,
      '3BV': '1/2',
      '3BV/s': '1.00',
      ThrP: '1.00',
      'Est. time': '2.0\u00a0s',
    });
  });

  test('is followed by a review that has the IOE too', async () => {
    const clicks = { left: 3, right: 1, chord: 0 };
    open({ ...gameOf(WALL, WON), clicks }, { detailedFigures: true });
    press('v');
    await screen.findByText(/IOE 0.50 · ThrP 1.00/, {}, PATIENT);
  });
});

describe('home', () => {
  test('shows the host’s heading, best times and tiles', () => {
    const onSelect = vi.fn();
    const daily = { label: 'Daily', detail: '3 days', key: 'd', places: ['gradeSelect'], onSelect };
    open(undefined, {
      home: { heading: 'Ours', bestTimes: { junior: 11_420 } },
      commands: [daily],
    });
    expect(part('message').textContent).toMatch(/^Ours Choose a grade: J, M or S/);
    expect(button(/Junior.*Best 11.42 s/)).toBeTruthy();
    expect(button(/Medium.*Not won yet/)).toBeTruthy();
    fireEvent.click(button('Daily 3 days'));
    press('d');
    expect(onSelect).toHaveBeenCalledTimes(2);
  });

  test('offers the last other size again', async () => {
    const onSettingsChange = vi.fn();
    open(undefined, { onSettingsChange });
    press('c');
    fireEvent.click(await screen.findByRole('button', { name: /Beginner/ }, PATIENT));
    expect(onSettingsChange.mock.lastCall[0].lastSize).toEqual(PRESETS.beginner);
    press('Escape', 'y');
    fireEvent.click(button(/Beginner Last size/));
    expect(cells()).toHaveLength(81);
  });

  test('offers the levels of logic with no-guess on, and the board’s caption names the choice', () => {
    open();
    expect(screen.queryByRole('button', { name: 'Hard' })).toBeNull();
    press('g');
    fireEvent.click(button('Hard'));
    press('j');
    expect(screen.getByText('8 × 8 · No-guess, hard')).toBeTruthy();
  });
});

describe('skins', () => {
  const boardSkin = () => screen.getByRole('grid').parentElement.dataset.skin;

  test('one is chosen at home, and a host’s own stays on offer', () => {
    const onSettingsChange = vi.fn();
    open(undefined, { skin: 'paper', onSettingsChange });
    fireEvent.click(button('Bevel'));
    expect(onSettingsChange).toHaveBeenLastCalledWith({ skin: 'bevel' });
    expect(button('paper').getAttribute('aria-pressed')).toBe('false');
    press('j');
    expect(boardSkin()).toBe('bevel');
  });

  test.each([
    [undefined, false],
    ['modern', true],
  ])('with the skin %s, the cursor waits for a key: %s', (skin, waits) => {
    open(gameOf(WALL), { skin });
    press('Shift');
    expect('cursorHidden' in root().dataset).toBe(waits);
    press('ArrowDown');
    expect('cursorHidden' in root().dataset).toBe(false);
  });

  test.each([
    [{ skin: 3 }, 'skin must be a name'],
    [{ detailedFigures: 'yes' }, 'detailedFigures must be one of'],
    [{ lastSize: { width: 0, height: 2, mineCount: 1 } }, 'width must be'],
  ])('the setting %j is refused', (settings, message) => {
    expect(() => checkSettings(settings)).toThrow(message);
  });
});

test('one switch sets the competition rules, and goes off when one of them is changed', async () => {
  const onSettingsChange = vi.fn();
  open(undefined, { onSettingsChange });
  fireEvent.click(button('Menu'));
  fireEvent.click(await screen.findByRole('button', { name: 'Settings' }, PATIENT));
  const competition = await screen.findByRole('switch', { name: 'Competition rules' }, PATIENT);
  fireEvent.click(competition);
  expect(onSettingsChange).toHaveBeenLastCalledWith({
    rules: { firstDig: 'safe', win: 'clear', noGuess: false },
    detailedFigures: true,
  });
  expect(competition.checked).toBe(true);
  fireEvent.click(screen.getByRole('radio', { name: 'Unprotected' }));
  expect(competition.checked).toBe(false);
});
