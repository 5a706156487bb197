import { MinewiseError } from '../core/errors.ts';

/** Why a save, link, backup or file was refused: the `code` of every error that a reader throws. */
export type FormatErrorCode =
  'unknown-format' | 'truncated' | 'damaged' | 'unsupported' | 'newer-version' | 'too-large';

export function refusal(code: FormatErrorCode, message: string): MinewiseError {
  return new MinewiseError(code, message);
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
export function checkVersion(subject: string, version: unknown): void {
  if (version === 1) return;
  throw Number.isInteger(version) && Number(version) > 1
    ? refusal('newer-version', `${subject} is from a newer version of Minewise.`)
    : refusal('damaged', `${subject} is damaged. It has no version.`);
}
