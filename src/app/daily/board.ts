import { createGame, GRADES, type Game } from 'minewise/core';
import { generateNoGuess } from 'minewise/solver';
import { dailyLogic, dayNumber } from '../storage/dates.ts';

/** The no-guess Medium board of a date: the same for everyone, whatever their own rules. */
export function dailyBoard(date: string): Game {
  const size = GRADES.medium;
  const seed = dayNumber(date);
  // One of the middle 8 × 8, far enough from the edges for a roomy opening.
  const place = (Math.abs(seed) * 27) % 64;
  const firstCell = (4 + Math.floor(place / 8)) * size.width + 4 + (place % 8);
  const logic = dailyLogic(date);
  const mines = generateNoGuess({ ...size, firstCell, seed, logic });
  return createGame({ ...size, mines, firstCell, rules: { noGuess: true, logic } });
}
