// A page needs this module on its first load, so it leans on the checks that the rules make anyway.
import type { Attempt } from '../core/attempt.ts';
import { MOVE_TYPES } from '../core/draft.ts';
import { checkObject, quote } from '../core/errors.ts';
import type { GameSetup, Move } from '../core/game.ts';
import { replay } from '../core/play.ts';
import { checkCell } from '../core/size.ts';
import { checkedByRules, checkVersion, refusal } from './errors.ts';

/** An attempt as it is stored: plain JSON with the layout and the moves, but not the cells. */
export interface Save extends Omit<Attempt, 'moves' | 'cells' | 'status'> {
  readonly version: 1;
  /** Such as `d27@0 f3@1500`: the initial of each move's type, its cell and its time. */
  readonly moves: string;
}

/** The stored form of an attempt. */
export function makeSave(attempt: Attempt): Save {
  const { width, height, mineCount, rules, mines, seed, firstCell } = attempt;
  const moves = attempt.moves.map(({ type, cell, ms }) => `${type[0]}${cell}@${ms}`).join(' ');
  const setup = { width, height, mineCount, rules, mines, ...defined({ seed, firstCell }) };
  return { version: 1, ...detailsOf(attempt), ...setup, moves };
}

/** Checks a save and plays its moves again. */
export function parseSave(data: unknown): Attempt {
  const save = data as Save;
  checkVersion('The save', save?.version);
  return checkedByRules('The save', () => {
    const { id, elapsedMs, assisted, origin = '', minesMoved = false } = save;
    check('id', typeof id === 'string');
    check('elapsedMs', Number.isFinite(elapsedMs) && elapsedMs >= 0);
    check('assisted', typeof assisted === 'boolean');
    check('origin', typeof origin === 'string');
    check('minesMoved', typeof minesMoved === 'boolean');
    check('mineCount', typeof save.mineCount === 'number');
    check('moves', typeof save.moves === 'string');
    checkObject('damaged', 'rules', save.rules);
    const moves = save.moves.match(/[^ ]+/g)?.map(parseMove) ?? [];
    const game = replay(save as GameSetup, moves);
    // Idle moves are never recorded, so one here means that the moves belong to another board.
    check('moves', game.moves.length === moves.length);
    checkCell(game, save.cursor, 'cursor');
    return { ...game, ...detailsOf(save) };
  });
}

function parseMove(text: string): Move {
  const [, initial, cell, ms] = /^(.)(\d+)@(.+)$/.exec(text) ?? [];
  const type = MOVE_TYPES.find((name) => name[0] === initial);
  if (!type) throw refusal('damaged', `${quote(text)} is not a move.`);
  return { type, cell: Number(cell), ms: Number(ms) };
}

function check(field: keyof Save, isValid: boolean): void {
  if (!isValid) throw refusal('damaged', `The field ${field} is not valid.`);
}

function detailsOf({ id, cursor, elapsedMs, assisted, origin, minesMoved }: Attempt | Save) {
  return { id, cursor, elapsedMs, assisted, ...defined({ origin, minesMoved }) };
}

/** Leaves out what JSON would, so that a save is the same before and after it is written. */
function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
