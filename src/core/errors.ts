/** Why a save, link, backup or file was refused. */
export type FormatErrorCode =
  'unknown-format' | 'truncated' | 'damaged' | 'unsupported' | 'newer-version' | 'too-large';

type Argument =
  | 'cell'
  | 'command'
  | 'game'
  | 'keymap'
  | 'layout'
  | 'link'
  | 'mine-count'
  | 'move'
  | 'options'
  | 'picture'
  | 'position'
  | 'prop'
  | 'rules'
  | 'seed'
  | 'size';

/** Every `code` that a `MinewiseError` can have. */
export type ErrorCode =
  | FormatErrorCode
  | `invalid-${Argument}`
  | 'contradictory-position'
  | 'impossible-mine-total'
  | 'impossible-time'
  | 'layout-needed'
  | 'no-board'
  | 'no-board-found'
  | 'no-move'
  | 'no-solver'
  | 'not-stored'
  | 'too-complex'
  | 'wrong-board';

/** Bad input. `code` is stable and meant for programs; the message names the cause. */
export class MinewiseError extends Error {
  override readonly name = 'MinewiseError';
  readonly code: ErrorCode;
  /** A finer cause than `code`, where the user needs particular advice. */
  readonly reason?: string;

  constructor(code: ErrorCode, message: string, reason?: string) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** A short rendering of any value, for an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value).slice(0, 40);
}

/** Throws `code` unless `value` is a whole number from `min` to `max`. */
export function checkInteger(
  code: ErrorCode,
  name: string,
  value: unknown,
  min: number,
  max: number,
): asserts value is number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  throw new MinewiseError(
    code,
    `${name} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}

/** Throws `code` unless `value` is one of `choices`. */
export function checkChoice<T>(
  code: ErrorCode,
  name: string,
  value: unknown,
  choices: readonly T[],
): asserts value is T {
  if (choices.includes(value as T)) return;
  const list = choices.map(quote).join(', ');
  throw new MinewiseError(code, `${name} must be one of ${list}, not ${quote(value)}.`);
}

/** Throws `code` unless `value` is an object and not an array. */
export function checkObject(code: ErrorCode, name: string, value: unknown): void {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return;
  throw new MinewiseError(code, `${name} must be an object, not ${quote(value)}.`);
}
