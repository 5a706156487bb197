// The dialogs that report an outcome.
import type { Settings } from 'minewise';
import { MinewiseError } from 'minewise/core';
import type { FormatErrorCode } from 'minewise/formats';
import type { ImportCounts } from '../storage/import-backup.ts';
import { phrase, storageFailure, type Phrase } from '../texts/phrase.ts';
import type { Dialog, OpenRequest } from './context.ts';

export interface ImportResult extends ImportCounts {
  readonly settings?: Settings;
  /** Why it stopped early. The games counted stay. */
  readonly error?: unknown;
}

export const message = (title: Phrase, body: Phrase, detail?: Phrase): Dialog => ({
  name: 'message',
  title,
  body,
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
  const isFile = request.kind === 'input' && typeof request.content !== 'string';
  const isNamed = request.kind === 'link' || request.kind === 'backup';
  const subject = isNamed ? request.kind : isFile ? 'file' : 'text';
  return message(phrase(`cannotOpen.${subject}`), refusalCause(error), phrase('nothingChanged'));
}

export function describeImport({ added, known, unreadable, error }: ImportResult): Dialog {
  const counts = phrase('importCounts', { added, known, unreadable });
  if (!error) return message(phrase('imported'), counts);
  const isBadFile = error instanceof MinewiseError;
  const cause = isBadFile ? refusalCause(error) : storageFailure(error);
  if (isBadFile && added + unreadable === 0) {
    return message(phrase('cannotOpen.backup'), cause, phrase('nothingChanged'));
  }
  return message(phrase('importStopped'), cause, counts);
}
