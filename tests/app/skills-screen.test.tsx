import 'fake-indexeddb/auto';
import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { TECHNIQUES } from 'minewise/solver';
import { afterEach, expect, test, vi } from 'vitest';
import { LearnProvider } from '../../src/app/learn/LearnProvider.ts';
import { Skills } from '../../src/app/learn/skills/Skills.tsx';
import { recordPuzzle } from '../../src/app/storage/practice.ts';
import { createStore } from '../../src/app/storage/store.ts';

afterEach(() => vi.unstubAllGlobals());

/** Draws the screen over an empty store. */
function showSkills(analysis = { gamesLeft: 0 }) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const store = createStore({
    BroadcastChannel: class {
      postMessage() {}
    },
  });
  const techniqueNames = Object.fromEntries(TECHNIQUES.map(({ id }) => [id, id]));
  const props = { store, analysis, techniqueNames, onPractise: vi.fn(), onLesson: vi.fn() };
  render(
    <LearnProvider value={{ locale: 'en' }}>
      <Skills {...props} />
    </LearnProvider>,
  );
  return props;
}

const rowOf = (name) => within(screen.getByRole('button', { name }).closest('tr'));

test('the skills say that there is too little to tell, until there is enough', async () => {
  const { store, onPractise, onLesson } = showSkills();
  await screen.findByText(/Too little to tell yet/);
  expect(screen.getAllByText('Not met yet')).toHaveLength(TECHNIQUES.length);

  await act(() => recordPuzzle(store, { technique: 'corner', found: false }));
  for (const found of [true, false, false, true, false]) {
    await act(() => recordPuzzle(store, { technique: 'hole', found }));
  }
  await screen.findByText('It came up 5 times, and you missed 3.');
  rowOf('hole').getByText('40%');
  rowOf('corner').getByText('Too few to tell');

  for (const name of ['Practise', 'Lesson', 'chain']) {
    await userEvent.click(screen.getByRole('button', { name }));
  }
  expect(onPractise.mock.calls).toEqual([['hole'], ['chain']]);
  expect(onLesson.mock.calls).toEqual([['hole']]);
});

test.each([
  [{ gamesLeft: 1200 }, 'Still to analyse: 1,200 games.'],
  [{ gamesLeft: 0, hasFailed: true }, 'Some games could not be analysed.'],
])('the skills tell of an analysis that reports %j', async (report, text) => {
  showSkills(report);
  expect((await screen.findByText(text, { exact: false })).textContent).toContain('No games');
});
