import { createGame, play } from 'minewise/core';

const rowsOf = (picture) => picture.trim().split(/\s+/);

/** A layout from a picture in which `*` is a mine. */
export function layoutOf(picture) {
  const rows = rowsOf(picture);
  const mines = [...rows.join('')].flatMap((mark, cell) => (mark === '*' ? [cell] : []));
  return { width: rows[0].length, height: rows.length, mines };
}

/** A game on a drawn layout, after moves such as `'dig 0, flag 5'`, one second apart. */
export function gameOf(picture, moves = '', rules = {}) {
  return after(createGame({ ...layoutOf(picture), rules }), moves);
}

export function after(game, moves) {
  return [...moves.matchAll(/(\w+) (\d+)/g)].reduce(
    (next, [, type, cell]) =>
      play(next, { type, cell: Number(cell), ms: next.moves.length * 1000 }),
    game,
  );
}

const MARKS = {
  hidden: '.',
  unseen: '-',
  flag: 'F',
  question: '?',
  mine: '*',
  flaggedMine: '@',
  exploded: '!',
  wrongFlag: 'X',
};

/** A position from a picture: digits are open, `.` is covered, `F` flagged, `?` questioned, `-` unseen. */
export function positionOf(picture, mineCount) {
  const rows = rowsOf(picture);
  const cells = [...rows.join('')].map(
    (mark) => Object.keys(MARKS).find((name) => MARKS[name] === mark) ?? Number(mark),
  );
  return { width: rows[0].length, height: rows.length, mineCount, cells };
}

/** What the player sees, with a space between rows. */
export function pictureOf({ width, cells }) {
  const marks = cells.map((cell) => MARKS[cell] ?? cell).join('');
  return marks.match(new RegExp(`.{${width}}`, 'g')).join(' ');
}
