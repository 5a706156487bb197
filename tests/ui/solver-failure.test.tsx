import { render, waitFor } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { expect, test, vi } from 'vitest';
import { jobs } from '../../src/worker/jobs.ts';
import { gameOf } from '../pictures.ts';
import { part, press, WALL } from './play.ts';

vi.spyOn(jobs, 'judgeGame').mockRejectedValue(new Error('The solver has crashed.'));

test('a review whose solver failed goes on saying so', async () => {
  render(<Minesweeper autoFocus defaultGame={gameOf(WALL, 'dig 0, dig 2')} />);
  const expectFailure = () => expect(part('message').textContent).toMatch('solver could not run');
  press('v');
  await waitFor(expectFailure, { timeout: 20_000 });
  press('ArrowLeft');
  expectFailure();
});
