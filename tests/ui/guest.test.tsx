import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { GameDialog, Minesweeper } from 'minewise';
import { Board, Message, Root } from 'minewise/parts';
import { createRef, StrictMode, Suspense } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gameOf, positionOf } from '../pictures.ts';
import { button, cells, cursor, part, press, pressAt, shown, state, WALL } from './play.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('callbacks fire once per event under StrictMode, with plain JSON', () => {
  vi.useFakeTimers();
  const host = { onGameChange: vi.fn(), onGameEnd: vi.fn(), onGameLeave: vi.fn(), onExit: vi.fn() };
  render(<Minesweeper autoFocus defaultGame={gameOf(WALL)} {...host} />, { wrapper: StrictMode });
  press(' ', 'ArrowRight', 'f');
  pressAt(4, ' ');
  act(() => vi.advanceTimersByTime(600));
  press('n');
  expect(Object.values(host).map(({ mock }) => mock.calls.length)).toEqual([2, 1, 1, 1]);
  const [ended] = host.onGameEnd.mock.lastCall;
  expect(ended).toMatchObject({ status: 'won', assisted: false, cursor: 4 });
  expect(JSON.parse(JSON.stringify(ended))).toStrictEqual(ended);
});

test('new identities reset nothing, and the newest callback is the one called', () => {
  const game = (onGameChange) => (
    <Minesweeper
      autoFocus
      defaultGame={gameOf(WALL)}
      rules={{ win: 'clear' }}
      keymap={{ flag: ['w'] }}
      messages={{ dig: 'Open' }}
      onGameChange={onGameChange}
    />
  );
  const [first, second] = [vi.fn(), vi.fn()];
  const { rerender } = render(game(first));
  press(' ');
  rerender(game(second));
  pressAt(2, 'w');
  expect(shown()).toBe('02F.. 03... 02...');
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 1]);
});

test('what a callback hands out opens again as it was', () => {
  const onGameChange = vi.fn();
  const { unmount } = render(<Minesweeper autoFocus defaultGrade="medium" {...{ onGameChange }} />);
  press(' ', { key: 'End', ctrlKey: true }, 'q');
  const before = [shown(), cursor()];
  unmount();
  render(<Minesweeper defaultGame={{ ...onGameChange.mock.lastCall[0], elapsedMs: 65_000 }} />);
  expect([shown(), cursor(), part('clock').textContent]).toEqual([...before, '1:05']);
});

test('it takes no focus unasked, and hears keys only while focus is inside', () => {
  const [a, b] = [0, 1].map(() => render(<Minesweeper defaultGame={gameOf(WALL)} />).container);
  expect([document.activeElement, press('f')]).toEqual([document.body, false]);
  act(() => cells(b)[0].focus());
  press('f');
  expect([shown(a)[0], shown(b)[0]]).toEqual(['.', 'F']);
});

test('the host’s DOM props reach the root, and its handler can veto a key', () => {
  const veto = (event) => event.key === 'j' && event.preventDefault();
  render(
    <Minesweeper autoFocus id="game" className="mine" onKeyDown={veto}>
      <input aria-label="Name" />
    </Minesweeper>,
  );
  press('j');
  act(() => screen.getByLabelText('Name').focus());
  press('m');
  expect(document.querySelector('#game.mine').dataset.state).toBe('gradeSelect');
});

test('a host’s command has a key and a button, and its dialog pauses the game', () => {
  const onSelect = vi.fn();
  const commands = [{ label: 'Daily', key: 'D', places: ['gradeSelect'], onSelect }];
  const { rerender } = render(<Minesweeper autoFocus commands={commands} />);
  press('d');
  fireEvent.click(button('Daily'));
  expect(onSelect).toHaveBeenCalledTimes(2);

  press('m', ' ');
  const board = shown();
  rerender(
    <Minesweeper>
      <GameDialog title="Scores" onClose={onSelect} />
    </Minesweeper>,
  );
  expect(shown()).toMatch(/^[. ]+$/);
  rerender(<Minesweeper />);
  expect([shown(), document.activeElement]).toEqual([board, cells()[0]]);
});

test('the handle deals, opens, focuses and reads; a bad argument changes nothing', () => {
  const ref = createRef();
  render(<Minesweeper ref={ref} />);
  expect(ref.current.getGame()).toBeNull();
  act(() => ref.current.newGame('junior'));
  act(() => ref.current.focus());
  press('ArrowRight');
  expect(() => ref.current.newGame('giant')).toThrow(/"giant"/);
  expect(() => ref.current.openGame({ width: 2, height: 2, mines: [9] })).toThrow(/not 9/);
  expect(() => ref.current.openPosition({ ...positionOf('1.', 1), cells: [9] })).toThrow(/2 cells/);
  expect(ref.current.getGame()).toMatchObject({ width: 8, cursor: 1 });
  act(() => ref.current.openGame(gameOf(WALL, 'dig 0')));
  act(() => ref.current.newGame());
  expect(shown()).toBe('..... ..... .....');
});

describe('a bad prop gives a clear error inside the component', () => {
  test.each([
    [{ defaultGrade: 'giant' }, /defaultGrade.*"junior".*not "giant"/],
    [{ defaultGame: 'x' }, /defaultGame must be an object/],
    [{ defaultGame: { ...gameOf(WALL), cursor: 99 } }, /defaultGame.cursor.*not 99/],
    [{ rules: { win: 'luck' } }, /rules.win/],
    [{ locale: 'German' }, /locale.*not "German"/],
    [{ theme: 'pink' }, /theme/],
    [{ keymap: { flag: ['q'], question: ['q'] } }, /"q" to both flag and question/],
    [{ keymap: { flag: ['Tab'] } }, /cannot use the key "Tab"/],
    [{ keymap: { jump: ['j'] } }, /not "jump"/],
    [{ messages: { won: () => 'Won' } }, /messages.won must be a string in ICU/],
    [{ language: { tag: 'de_DE', name: 'Deutsch', messages: {} } }, /language.tag.*not "de_DE"/],
    [{ language: { tag: 'de', name: 'Deutsch', messages: { dig: 1 } } }, /language.messages.dig/],
    [{ features: { hints: false } }, /features.*not "hints"/],
    [{ features: { hint: 'no' } }, /features.hint.*not "no"/],
    [{ fixedRules: { win: 'luck' } }, /rules.win/],
    [{ commands: [{ label: 'Scores' }] }, /commands\[0\]/],
    [{ onGameEnd: 'alert' }, /onGameEnd must be a function/],
  ])('%j', (props, message) => {
    render(<Minesweeper {...props} />);
    expect(screen.getByRole('alert').textContent).toMatch(message);
    expect(renderToString(<Minesweeper {...props} />)).toContain('role="alert"');
  });

  test('and once it is mended the game is still there', () => {
    const { rerender } = render(<Minesweeper defaultGame={gameOf(WALL, 'dig 0')} />);
    rerender(<Minesweeper theme="pink" />);
    rerender(<Minesweeper theme="dark" />);
    expect(shown()).toBe('02... 03... 02...');
  });
});

test('a failure while drawing shows its message and a way to start again', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const renderCell = () => {
    throw new Error('No words for it');
  };
  render(<Minesweeper defaultGrade="junior" renderCell={renderCell} />);
  expect(screen.getByRole('alert').textContent).toMatch('No words for it');
  fireEvent.click(button('Start again'));
  expect(state()).toBe('gradeSelect');
});

test.each([{}, { defaultGrade: 'junior' }, { defaultGame: gameOf(WALL, 'dig 0, flag 2') }])(
  'it hydrates with no warning, in a browser of another language',
  async (props) => {
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(<Minesweeper {...props} />);
    vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['zh']);
    const onRecoverableError = vi.spyOn(console, 'error');
    const root = await act(() =>
      hydrateRoot(container, <Minesweeper {...props} />, { onRecoverableError }),
    );
    await waitFor(() => expect(container.firstChild.lang).toBe('zh-Hans'));
    expect(onRecoverableError.mock.calls).toEqual([]);
    act(() => root.unmount());
    container.remove();
  },
);

test('a part that arrives late hydrates, though the language and the game have changed', async () => {
  let arrive;
  let arrival;
  function Late() {
    if (arrival) throw arrival;
    return <Message />;
  }
  const page = (
    <Root defaultGame={gameOf(WALL)}>
      <Board />
      <Suspense>
        <Late />
      </Suspense>
    </Root>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page);
  // React marks a boundary like this while its content is still being streamed.
  const start = [...container.firstChild.childNodes].find((node) => node.data === '$');
  start.data = '$?';
  arrival = new Promise((resolve) => (arrive = resolve));
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['zh']);
  vi.spyOn(document, 'readyState', 'get').mockReturnValue('loading');
  const onRecoverableError = vi.spyOn(console, 'error');
  const root = await act(() => hydrateRoot(container, page, { onRecoverableError }));
  await waitFor(() => expect(container.firstChild.lang).toBe('zh-Hans'));
  pressAt(0, ' ');

  arrival = undefined;
  start.data = '$';
  await act(async () => [arrive(), start._reactRetry()]);
  await waitFor(() => expect(part('message').textContent).toContain('给每颗雷插上旗'));
  expect(onRecoverableError.mock.calls).toEqual([]);
  act(() => root.unmount());
  container.remove();
});

test.each([
  ['the clock', 1],
  ['the beat', 2],
])('unmounting stops %s', (_, cell) => {
  vi.useFakeTimers();
  const { unmount } = render(<Minesweeper defaultGame={gameOf(WALL)} />, { wrapper: StrictMode });
  pressAt(cell, ' ');
  // The other timer is the announcement's.
  expect(vi.getTimerCount()).toBe(2);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});
