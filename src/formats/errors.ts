import * as v from 'valibot';
import { MinewiseError, type FormatErrorCode } from '../core/errors.ts';

/** The refusals that a page may want to word for itself, as the error's `reason`. */
type Reason =
  | 'backup-too-large'
  | 'bad-grid'
  | 'board-too-large'
  | 'evf-bundle'
  | 'file-too-large'
  | 'needs-converter'
  | 'no-board'
  | 'no-mine-total'
  | 'other-rules'
  | 'seed-only'
  | 'too-deep'
  | 'too-many-moves';

export function refusal(code: FormatErrorCode, message: string, reason?: Reason): MinewiseError {
  return new MinewiseError(code, message, reason);
}

/** Runs `build`, and reports whatever the rules refuse as damage to `subject`. */
export function checkedByRules<T>(subject: string, build: () => T): T {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof MinewiseError)) throw error;
    throw refusal('damaged', `${subject} is damaged. ${error.message}`);
  }
}

/** Tells data of a later release, which must be kept as it is, from data that is broken. */
export function checkVersion(subject: string, version: unknown, latest = 1): void {
  if (!Number.isInteger(version) || Number(version) < 1) {
    throw refusal('damaged', `${subject} is damaged. It has no version.`);
  }
  if (Number(version) > latest) {
    throw refusal('newer-version', `${subject} is from a newer version of Minewise.`);
  }
}

/** The data without its unknown fields. Throws with the name of the first field that is wrong. */
export function validate<Output>(
  subject: string,
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const cause = field ? `The field ${field} is not valid.` : 'It is not an object.';
  throw refusal('damaged', `${subject} is damaged. ${cause}`);
}
