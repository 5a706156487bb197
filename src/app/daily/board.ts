import { createGame, GRADES, type Game } from 'minewise/core';
import { generateNoGuess } from 'minewise/solver';
import { dayNumber } from './calendar.ts';

/** The no-guess Medium board of a date: the same for everyone, whatever their own rules. */
export function dailyBoard(date: string): Game {
  const size = GRADES.medium;
  const seed = dayNumber(date);
  // A stride with no factor in common with 256 starts from every cell in turn.
  const firstCell = (Math.abs(seed) * 101) % (size.width * size.height);
  const mines = generateNoGuess({ ...size, firstCell, seed });
  return createGame({ ...size, mines, firstCell, rules: { noGuess: true } });
}
