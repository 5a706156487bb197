import { splitAttempt } from '../../core/attempt.ts';
import { checkChoice, checkObject, MinewiseError, quote } from '../../core/errors.ts';
import { createGame, type Position } from '../../core/game.ts';
import { replay } from '../../core/play.ts';
import { checkPosition } from '../../core/position.ts';
import type { Rules } from '../../core/rules.ts';
import { checkCell, checkSize, GRADES, type Grade, type Size } from '../../core/size.ts';
import { randomSeed } from '../kit/ids.ts';
import type { GameToOpen } from './props.ts';

// What a host hands in is checked before the machine sees it: an error there would end the game.

export function checkedSize(size: Grade | Size, name: string): Size {
  if (typeof size !== 'object') {
    checkChoice('invalid-size', name, size, Object.keys(GRADES));
    return GRADES[size];
  }
  checkSize(size);
  return { width: size.width, height: size.height, mineCount: size.mineCount };
}

/** Rebuilds the game from its layout and moves, so that its cells cannot disagree with them. */
export function checkedGame(given: GameToOpen, name: string): GameToOpen {
  checkObject('invalid-game', name, given);
  const { details } = splitAttempt(given);
  const { cursor, elapsedMs } = details;
  const game = replay(given, given.moves ?? []);
  if (cursor !== undefined) checkCell(game, cursor, `${name}.cursor`);
  if (elapsedMs !== undefined && !Number.isFinite(elapsedMs)) {
    const message = `${name}.elapsedMs must be a number, not ${quote(elapsedMs)}.`;
    throw new MinewiseError('invalid-game', message);
  }
  return { ...game, ...details };
}

export function checkedPosition(given: Position): Position {
  checkPosition(given);
  const { width, height, mineCount } = given;
  const cells = given.cells.map((cell) =>
    typeof cell === 'number' || /^(flag|question|unseen)$/.test(cell) ? cell : 'hidden',
  );
  return { width, height, mineCount, cells };
}

/** The game that the `defaultGame` and `defaultGrade` props ask for, if any. */
export function firstGame(
  game: GameToOpen | undefined,
  grade: Grade | undefined,
  rules: Rules,
): GameToOpen | undefined {
  if (game !== undefined && game !== null) return checkedGame(game, 'defaultGame');
  if (grade === undefined) return undefined;
  return createGame({ ...checkedSize(grade, 'defaultGrade'), seed: randomSeed(), rules });
}
