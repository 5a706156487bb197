import 'fake-indexeddb/auto';
import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LearnProvider } from '../../src/app/learn/LearnProvider.ts';
import { Skills } from '../../src/app/learn/skills/Skills.tsx';
import { LEARN_ENGLISH } from '../../src/app/learn/texts.ts';
import { recordTry } from '../../src/app/storage/practice.ts';
import { createTexts } from '../../src/app/texts/index.ts';
import { ENGLISH } from '../../src/locales/languages.ts';
import { addGames, newTab } from '../learn/start.ts';
import { gameOf } from '../pictures.ts';

let store;
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  store = newTab();
});
afterEach(() => vi.unstubAllGlobals());

function showSkills(analysis = { gamesLeft: 0 }) {
  const send = vi.fn();
  render(
    <LearnProvider value={{ t: createTexts(ENGLISH, LEARN_ENGLISH), settings: {}, send }}>
      <Skills {...{ store, analysis }} />
    </LearnProvider>,
  );
  return send;
}

const guessedBesideOneOne = (rows) =>
  gameOf(`..*.. .*.*. ${'..... '.repeat(rows)}`, 'dig 17, dig 2');
const rowOf = (name) => within(screen.getByRole('button', { name }).closest('tr'));

test('after one avoidable loss the skills say what to work on, and lead there', async () => {
  await addGames(store, [guessedBesideOneOne(2)]);
  const send = showSkills();
  await screen.findByText('Missing it lost you a game. It came up once, and you missed it.');
  for (const name of ['Practise: 1-1', 'Lesson: 1-1', 'Chain']) {
    await userEvent.click(screen.getByRole('button', { name }));
  }
  expect(send.mock.calls.map(([{ task }]) => task)).toEqual([
    { kind: 'puzzles', technique: '1-1' },
    { kind: 'lesson', lesson: '1-1' },
    { kind: 'puzzles', technique: 'chain' },
  ]);
});

test('games and puzzles have figures of their own, and the weeks are side by side', async () => {
  await addGames(store, [guessedBesideOneOne(2)]);
  await addGames(store, [3, 4].map(guessedBesideOneOne), Date.now() - 7 * 86_400_000);
  for (const id of 'ab') await recordTry(store, { id, at: 1, technique: '1-1', found: true });
  showSkills();
  await screen.findByRole('img', { name: /Over 2 puzzles your rating went from 800/ });
  for (const figure of ['0 of 3', '2 of 2']) rowOf('1-1').getByText(figure);
  const weeks = (await screen.findByText('This week')).closest('ul');
  expect(weeks.textContent).toBe('This week 1 in 1 gameLast week 2 in 2 games');
});

test.each([
  [{ gamesLeft: 1200 }, 'Still to analyse: 1,200 games.'],
  [{ gamesLeft: 0, hasFailed: true }, 'Some games could not be analysed.'],
])('the skills tell of an analysis that reports %j', async (report, text) => {
  showSkills(report);
  expect((await screen.findByText(text, { exact: false })).textContent).toContain('No games');
  screen.getByText(/Too little to tell yet/);
});
