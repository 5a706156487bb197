import { act, render, waitFor } from '@testing-library/react';
import { Minesweeper } from 'minewise';
import { parsePosition } from 'minewise/core';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { part } from './play.ts';

const ANSWER = { answer: true };

/** Here `/` is a line break, and `~` a cell that is out of view. */
test.each([
  [
    'a safe cell, through the mine that it needs',
    '00000000/00000000/00122111/112?????/1?22????/????????',
    ANSWER,
    /safe cell/,
  ],
  ['a wrong flag before anything else', '??F?/11??', ANSWER, /This flag is wrong/],
  ['what rests on a flag', '~~~~~/~F1?~/~???~/~~~~~', ANSWER, /if your flags are right/],
  [
    'that more board could help',
    '~~~~~/~?1?~/~???~/~~~~~',
    ANSWER,
    /No cell can.*More of the board/,
  ],
  ['that the total could help', '1???/????', ANSWER, /The mine total could/],
  ['that nothing could help', '01?/01?', ANSWER, /50%.*Neither the mine total/],
  ['the density that its odds assume', '1???/????', {}, /assume that 20% of cells/],
  ['nothing of an unseen cell', '~11/~??', { cell: 0 }, /out of view.*may or may not/],
])('a studied position says %s', async (_, rows, options, words) => {
  const ref = createRef();
  render(<Minesweeper ref={ref} />);
  act(() => ref.current.openPosition(parsePosition(rows.replaceAll('/', '\n')), options));
  await waitFor(() => expect(part('message').textContent).toMatch(words), { timeout: 20_000 });
});
