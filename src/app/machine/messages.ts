// The dialogs that report an outcome.
import type { Settings } from 'minewise';
import { MinewiseError } from 'minewise/core';
import type { FormatErrorCode } from 'minewise/formats';
import type { ImportCounts } from '../backup/import.ts';
import { phrase, storageFailure, type Phrase } from '../texts/phrase.ts';
import type { Dialog, OpenRequest } from './context.ts';

export interface ImportResult extends ImportCounts {
  readonly settings?: Settings;
  /** Why it stopped early. The games counted stay. */
  readonly error?: unknown;
}

export const message = (title: Phrase, body: Phrase | Phrase[], ...detail: Phrase[]): Dialog => ({
  name: 'message',
  title,
  body: [body].flat(),
  detail,
});

function refusalCause(error: unknown): Phrase {
  const { message, reason } = error as MinewiseError;
  const code = error instanceof MinewiseError ? (error.code as FormatErrorCode) : 'unreadable';
  return { code, message, reason };
}

/** Says why a request could not be opened. */
export function explainRefusal(request: OpenRequest, error: unknown): Dialog {
  if (request.kind === 'resume' || request.kind === 'review' || request.kind === 'daily') {
    const missing = phrase(request.kind === 'review' ? 'gameSetAside' : 'gameGone');
    return message(
      phrase('records'),
      error instanceof MinewiseError ? missing : storageFailure(error),
    );
  }
  const isFile = request.kind !== 'input' || typeof request.content !== 'string';
  const isNamed = request.kind === 'link' || request.kind === 'backup';
  const subject = isNamed ? request.kind : isFile ? 'file' : 'text';
  return message(phrase(`cannotOpen.${subject}`), refusalCause(error), phrase('nothingChanged'));
}

/** Says what came back. `hasSettings`: the backup brought a setting that was not chosen here. */
export function describeImport(result: ImportResult, hasSettings: boolean): Dialog {
  const { added, known, unreadable, lessons, puzzles, error } = result;
  const news = [
    added + known + unreadable > 0 && phrase('importCounts', { added, known, unreadable }),
    lessons + puzzles > 0 && phrase('importedLearn', { lessons, puzzles }),
    hasSettings && phrase('importedSettings'),
  ].filter((part) => part !== false);
  if (!error)
    return message(phrase('imported'), news.length > 0 ? news : phrase('importedNothing'));
  const isBadFile = error instanceof MinewiseError;
  const cause = isBadFile ? refusalCause(error) : storageFailure(error);
  if (isBadFile && !hasSettings && added + unreadable + lessons + puzzles === 0) {
    return message(phrase('cannotOpen.backup'), cause, phrase('nothingChanged'));
  }
  return message(phrase('importStopped'), cause, ...news);
}
