import * as v from 'valibot';
import type { Attempt } from '../core/attempt.ts';
import { quote } from '../core/errors.ts';
import { MOVE_TYPES, type GameSetup, type Move } from '../core/game.ts';
import { replay } from '../core/play.ts';
import { LOGICS, type Logic, type Rules } from '../core/rules.ts';
import { checkCell } from '../core/size.ts';
import { checkedByRules, checkVersion, refusal, validate } from './errors.ts';
import { checkMoveCount, MAX_SAVED_MOVES } from './limits.ts';

/** An attempt as it is stored: plain JSON with the layout and the moves, but not the cells. */
export interface Save extends Omit<Attempt, 'rules' | 'moves' | 'cells' | 'status'> {
  readonly version: 1;
  readonly rules: Omit<Rules, 'logic'>;
  /** The game's `rules.logic`. Version 1 of the format keeps it apart from the other rules. */
  readonly logic?: Logic;
  /** Such as `d27@0 f3@1500`: the initial of each move's type, its cell and its time. */
  readonly moves: string;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Details = v.object({
  id: v.string(),
  cursor: v.number(),
  elapsedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  assisted: v.boolean(),
  source: v.optional(
    v.variant('kind', [
      v.object({ kind: v.literal('daily'), date: v.string(), late: v.optional(v.literal(true)) }),
      v.object({ kind: v.picklist(['link', 'file']) }),
    ]),
  ),
  owner: v.optional(v.literal('other')),
  interrupted: v.optional(v.picklist(['paused', 'quit'])),
  clicks: v.optional(v.object({ left: Count, right: Count, chord: Count })),
  minesMoved: v.optional(v.boolean()),
});

const DETAIL_NAMES = Object.keys(Details.entries) as (keyof typeof Details.entries)[];

/** Only what is needed to start replaying: the rules check the rest of the board. */
const Board = v.object({
  mineCount: v.number(),
  rules: v.looseObject({}),
  logic: v.optional(v.picklist(LOGICS)),
  moves: v.string(),
});

/** The stored form of an attempt. */
export function makeSave(attempt: Attempt): Save {
  checkMoveCount(attempt.moves.length, MAX_SAVED_MOVES);
  const { width, height, mineCount, mines, seed, firstCell } = attempt;
  const { logic, ...rules } = attempt.rules;
  const details = Object.fromEntries(DETAIL_NAMES.map((name) => [name, attempt[name]]));
  const moves = attempt.moves.map(({ type, cell, ms }) => `${type[0]}${cell}@${ms}`).join(' ');
  const board = { width, height, mineCount, rules, logic, mines, seed, firstCell, moves };
  return withoutUndefined({ version: 1, ...details, ...board }) as Save;
}

/** Checks a save and plays its moves again. */
export function parseSave(data: unknown): Attempt {
  checkVersion('The save', (data as Save | null)?.version);
  const details = validate('The save', Details, data);
  const { rules, logic, moves } = validate('The save', Board, data);
  const words = moves.split(' ', MAX_SAVED_MOVES + 1);
  checkMoveCount(words.length, MAX_SAVED_MOVES);
  return checkedByRules('The save', () => {
    const played = words.filter(Boolean).map(parseMove);
    const game = replay({ ...(data as GameSetup), rules: { ...rules, logic } }, played);
    // Idle moves are never recorded, so one here means that the moves belong to another board.
    if (game.moves.length < played.length) {
      throw refusal('damaged', 'Its moves do not fit its board.');
    }
    checkCell(game, details.cursor, 'cursor');
    return { ...game, ...withoutUndefined(details), ...readOrigin(data as Save) };
  });
}

/** The first release wrote a board's source as text in `origin`, and called another's game `replay`. */
function readOrigin({
  id,
  origin,
}: Save & { origin?: unknown }): Pick<Attempt, 'source' | 'owner'> {
  const owner = id === 'replay' ? ({ owner: 'other' } as const) : {};
  if (origin === 'link') return { source: { kind: 'link' }, ...owner };
  if (origin === 'imported') return { source: { kind: 'file' }, ...owner };
  const date = typeof origin === 'string' && /^daily (\d{4}-\d\d-\d\d)$/.exec(origin)?.[1];
  return date ? { source: { kind: 'daily', date }, ...owner } : {};
}

function parseMove(text: string): Move {
  const [, initial, cell, ms] = /^(.)(\d+)@(.+)$/.exec(text) ?? [];
  const type = MOVE_TYPES.find((name) => name[0] === initial);
  if (!type) throw refusal('damaged', `${quote(text)} is not a move.`);
  return { type, cell: Number(cell), ms: Number(ms) };
}

/** Leaves out what JSON would, so that a save is the same before and after it is written. */
function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Fields;
}
