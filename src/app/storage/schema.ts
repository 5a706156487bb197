// What the database holds, and under which keys and indexes.

import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { Settings } from 'minewise';
import type { Game } from 'minewise/core';
import type { Save } from 'minewise/formats';
import type { GameAnalysis, Mistake } from 'minewise/solver';
import * as v from 'valibot';
import type { Summary } from './summary.ts';

export const Timestamp = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** The latest state of an attempt, unless that is its first ending, which is in `games`. */
export interface AttemptRow {
  /** When it was last played, in ms since 1970. It is 0 if that is not known. */
  readonly savedAt: number;
  readonly save: Save;
  readonly status: Game['status'];
  /** The fingerprint of its layout. Absent before the mines are laid. */
  readonly layout?: string;
}

export interface GameRow {
  readonly finishedAt: number;
  readonly save: Save;
}

const stamp = { id: v.string(), at: Timestamp };
export const PracticeSchema = v.union([
  v.object({ ...stamp, lesson: v.string() }),
  v.object({ ...stamp, begun: v.string(), step: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({
    ...stamp,
    technique: v.string(),
    found: v.boolean(),
    /** The id of the mistake that the puzzle was made from. */
    mistake: v.optional(v.string()),
    /** The date of the set that it was in. */
    set: v.optional(v.string()),
    ms: v.optional(Timestamp),
    difficulty: v.optional(v.pipe(v.number(), v.finite())),
    luck: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
]);

/** A finished lesson, the step that a lesson has reached, or a try at a puzzle. */
export type PracticeRow = v.InferOutput<typeof PracticeSchema>;

/** What a game says of the player's skills. Its mistakes are stored apart. */
export interface AnalysisRow extends Omit<GameAnalysis, 'mistakes'> {
  /** When the game ended. Absent if it does not count towards the skills. */
  readonly countedAt?: number;
}

/** One of the player's own mistakes. It can be made again from its game and the practice log. */
export interface MistakeRow {
  /** The game's id and the move's index, so it is the same on every device. */
  readonly id: string;
  readonly mistake: Mistake;
  /** When its game ended. */
  readonly madeAt: number;
  /** When it is next offered. Absent once it is learnt. */
  readonly dueAt?: number;
}

export interface Schema extends DBSchema {
  attempts: { key: string; value: AttemptRow; indexes: { status: string; layout: string } };
  /** The history: the first ending of every game, under its id. */
  games: { key: string; value: GameRow };
  /** The figures of each game, so that no view has to replay one. They can be made again. */
  summaries: {
    key: string;
    value: Summary;
    indexes: { table: string; dailyDate: string; finishedAt: number; record: [string, number] };
  };
  /** By fingerprint: `true` for a layout that was begun, `revealed` once its mines were shown. */
  seen: { key: string; value: true | 'revealed' };
  /** Everything that the player has done in Learn. */
  practice: { key: string; value: PracticeRow; indexes: { lesson: string; mistake: string } };
  /** For each game of the history, under its id. Like `mistakes`, they can be made again. */
  analyses: { key: string; value: AnalysisRow; indexes: { countedAt: number } };
  mistakes: { key: string; value: MistakeRow; indexes: { dueAt: number } };
  /** Data that could not be read, as it was found. */
  setAside: { key: number; value: unknown };
  /** What is not deleted with the games. */
  preferences: {
    key: 'settings';
    value: { readonly savedAt: number; readonly settings: Settings };
  };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = Database['objectStoreNames'][number];
export type Transaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;
