import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { englishMessages, GameDialog, Minesweeper } from 'minewise';
import { gameMachine } from 'minewise/machine';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { loadLanguage } from '../../src/locales/languages.ts';
import { gameOf } from '../pictures.ts';
import { button, part, press, pressAt, shown, state, WALL } from './play.ts';

const find = (role, name) => screen.findByRole(role, { name }, { timeout: 20_000 });
const has = (name, role = 'button') => screen.queryByRole(role, { name }) !== null;
const root = () => document.querySelector('[data-minewise]');
const begun = () => gameOf(WALL, 'dig 0');

function choose(name) {
  const { value, parentElement } = screen.getByRole('option', { name });
  fireEvent.change(parentElement, { target: { value } });
}

async function open(dialog, props) {
  const ref = createRef();
  render(<Minesweeper autoFocus ref={ref} {...props} />);
  act(() => ref.current.run(dialog));
  if (dialog === 'settings') await find('button', 'Reset keys');
  return ref.current;
}

test('a feature that is off has no key, no button and no line in the help', async () => {
  const features = { hint: false, undo: false, settings: false };
  const game = await open('help', { defaultGame: begun(), features });
  await screen.findByText('Odds', { selector: 'dt' }, { timeout: 20_000 });
  expect(screen.getByRole('dialog').textContent).not.toMatch(/hint|undo/i);
  press('Escape');
  expect([press('h'), press('u'), has('Hint'), has('Undo')]).toEqual([false, false, false, false]);
  act(() => game.run('undo'));
  expect(game.getGame()).toMatchObject({ assisted: false, status: 'playing' });
  fireEvent.click(button('Menu'));
  await find('button', 'Zoom in');
  expect(has('Settings')).toBe(false);
});

test.each(['dig 0', 'dig 0, dig 2'])(
  'with every feature off, nothing after "%s" leads to another board',
  (moves) => {
    const names = 'hint odds undo pause quit newBoard retry review otherSizes settings help';
    const features = Object.fromEntries(names.split(' ').map((name) => [name, false]));
    render(<Minesweeper autoFocus defaultGame={gameOf(WALL, moves)} features={features} />);
    const before = shown();
    press('Escape', 'y', 'j', 'n', 'r', 't', 'g', 'F2', 'u');
    expect(shown()).toBe(before);
    expect(part('message').textContent).not.toContain('Play again?');
  },
);

test('a host’s machine runs inside the component, with its own action, delay and solver', async () => {
  const emitEnded = vi.fn();
  const hint = { kind: 'mine', cell: 7, risk: 1, exact: true, wrongFlag: false, proof: null };
  const machine = gameMachine.provide({
    actions: { emitEnded },
    delays: { beat: 0 },
    actors: { advise: fromPromise(async () => ({ hint, odds: null })) },
  });
  const game = await open('hint', { machine, defaultGame: begun() });
  await screen.findByText('This cell is a mine', {}, { timeout: 20_000 });
  act(() => game.play({ type: 'dig', cell: 2 }));
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  expect([state(), emitEnded.mock.calls.length]).toEqual(['confirmRestart', 1]);
  // The actors that the host left out are still the component's own.
  await screen.findByText(
    /The numbers proved/,
    { selector: '[data-part=message] *' },
    { timeout: 20_000 },
  );
});

test('a hidden clock shows when the game is over', () => {
  render(<Minesweeper autoFocus hideClock defaultGame={begun()} />);
  expect(part('clock')).toBeNull();
  pressAt(2, ' ');
  expect(part('clock').textContent).toBe('0:00');
});

test('a win after trying out a 50/50 with flags is assisted', () => {
  const onGameEnd = vi.fn();
  render(<Minesweeper autoFocus defaultGame={gameOf('*. .. ..', 'dig 5')} onGameEnd={onGameEnd} />);
  for (const cell of [1, 1, 0]) pressAt(cell, 'f');
  expect(onGameEnd.mock.lastCall[0]).toMatchObject({ status: 'won', assisted: true });
});

test('a fixed rule comes before the player’s, and is not offered', async () => {
  const fixedRules = { noGuess: true, win: 'clear' };
  const game = await open('settings', { fixedRules, rules: { win: 'flags' } });
  expect([has('Win by', 'radiogroup'), has('First dig', 'radiogroup')]).toEqual([false, true]);
  press('Escape', 'g', 'j');
  expect(game.getGame().rules).toMatchObject(fixedRules);
});

test('an inherited theme is not offered, and is not reported as a setting', async () => {
  const onSettingsChange = vi.fn();
  await open('settings', { theme: 'inherit', onSettingsChange });
  expect([root().dataset.theme, has('Theme', 'radiogroup')]).toEqual(['inherit', false]);
  choose('中文');
  expect(onSettingsChange.mock.calls).toEqual([[{ locale: 'zh' }]]);
});

describe('a host’s language', () => {
  const messages = { won: 'Gewonnen in {seconds} s', language: 'Sprache' };
  const language = { tag: 'de', name: 'Deutsch', messages };

  test('is in force with its own numbers, and English fills its gaps', () => {
    render(<Minesweeper language={language} defaultGame={gameOf(WALL, 'dig 0, dig 4')} />);
    expect(root().lang).toBe('de');
    expect(part('message').textContent).toMatch(/^Gewonnen in \d+,\d\d s/);
    expect(part('message').textContent).toContain(englishMessages.playAgain);
  });

  test('can be left and chosen again, and never appears as a locale', async () => {
    const onSettingsChange = vi.fn();
    await open('settings', { language, onSettingsChange });
    for (const name of ['English', 'Deutsch']) choose(name);
    expect(has('Sprache', 'combobox')).toBe(true);
    expect(onSettingsChange.mock.calls).toEqual([[{ locale: 'en' }], [{}]]);
  });

  test('takes the place of the game’s own of the same name, even if that was chosen', async () => {
    await loadLanguage('de');
    await open('settings', {
      language: { ...language, messages: { language: 'Zunge' } },
      locale: 'de',
    });
    expect(screen.getAllByRole('option', { name: 'Deutsch' })).toHaveLength(1);
    expect(has('Zunge', 'combobox')).toBe(true);
  });
});

test('a server renders a language that it is given', async () => {
  const language = await loadLanguage('zh');
  expect(renderToString(<Minesweeper language={language} />)).toContain('请选择级别');
});

test('somebody else’s game is not called the player’s', () => {
  render(<Minesweeper defaultGame={{ ...gameOf(WALL, 'dig 0, dig 4'), owner: 'other' }} />);
  expect(part('message').textContent).toMatch(/^This game was won in/);
});

describe('Esc inside a host’s dialog', () => {
  /** Radix listens on the document as the key goes down; MUI waits for it to bubble up. */
  function host(props, { preventsDefault = false } = {}) {
    const close = vi.fn();
    const radix = (event) => {
      if (event.key !== 'Escape') return;
      if (preventsDefault) event.preventDefault();
      if (!event.defaultPrevented) close();
    };
    document.addEventListener('keydown', radix, true);
    onTestFinished(() => document.removeEventListener('keydown', radix, true));
    render(
      <div role="presentation" onKeyDown={({ key }) => key === 'Escape' && close()}>
        <Minesweeper autoFocus {...props} />
      </div>,
    );
    return close;
  }

  test.each([false, true])(
    'is the game’s during play (host prevents it: %s)',
    (preventsDefault) => {
      const close = host({ defaultGame: begun() }, { preventsDefault });
      press('?', 'Escape');
      expect([state(), screen.queryByRole('dialog')]).toEqual(['playing', null]);
      press('Escape');
      expect([state(), close.mock.calls]).toEqual(['confirmRestart', []]);
    },
  );

  test.each([{}, { defaultGame: begun(), features: { quit: false } }])(
    'is the host’s where the game has no use for it',
    (props) => {
      const close = host(props);
      press('Escape');
      expect(close).toHaveBeenCalledTimes(2);
    },
  );

  test('can still be vetoed', () => {
    host({ defaultGame: begun(), onKeyDown: (event) => event.preventDefault() });
    press('Escape');
    expect(state()).toBe('playing');
  });
});

describe('a GameDialog', () => {
  function show() {
    const onClose = vi.fn();
    render(
      <Minesweeper defaultGame={begun()} onClose={onClose}>
        <GameDialog title="Name" onClose={onClose} />
      </Minesweeper>,
    );
    return onClose;
  }

  test('that the browser closes tells the host once, and lets the game go on', () => {
    const onClose = show();
    act(() => screen.getByRole('dialog').close());
    expect([onClose.mock.calls.length, shown()]).toEqual([1, '02... 03... 02...']);
  });

  test('stays open when Esc only ends a composition', () => {
    const onClose = show();
    press({ key: 'Escape', isComposing: true }, { key: 'Escape', keyCode: 229 });
    expect(onClose).not.toHaveBeenCalled();
  });
});

test('a text that cannot be formatted is shown in English, and named in the console', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  render(
    <Minesweeper defaultGame={gameOf(WALL, 'dig 0, dig 4')} messages={{ won: 'In {secs}' }} />,
  );
  expect(part('message').textContent).toMatch(/^You won in/);
  expect(error.mock.calls[0][0]).toContain('"won"');
});

test('a locale that the game does not speak gets English', () => {
  const { container } = render(<Minesweeper locale="ko-KR" />);
  expect([state(), container.firstChild.lang]).toEqual(['gradeSelect', 'en']);
});

test('with neither undo nor retry, a lost game cannot be played on from its review', async () => {
  render(
    <Minesweeper autoFocus defaultGame={gameOf(WALL)} features={{ undo: false, retry: false }} />,
  );
  pressAt(0, ' ');
  pressAt(2, ' ');
  await waitFor(() => expect(state()).toBe('confirmRestart'));
  press('v', 'c');
  expect(state()).toBe('review');
});
