// What a server draws under a strict content policy: a diagram, and a game that is then hydrated.
import { Minesweeper } from 'minewise';
import { BoardView } from 'minewise/board';
import { createGame, GRADES, parsePosition } from 'minewise/core';
import { createElement } from 'react';

const position = parsePosition('?????\n11211', { mineCount: 2 });
const odds = { probabilities: [0, 1, 0, 1, 0.5, null, null, null, null, null] };

export const diagram = createElement(BoardView, { position, odds, cellSize: 44 });

export const game = createElement(Minesweeper, {
  defaultGame: createGame({ ...GRADES.junior, seed: 1 }),
});
