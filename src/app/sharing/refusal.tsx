import { MinewiseError } from 'minewise/core';
import type { FormatErrorCode } from 'minewise/formats';
import { prompt } from '../Prompt.tsx';
import type { Site } from '../site.ts';

/** Says why a link, file or backup was not opened. */
export async function explainRefusal(
  site: Site,
  subject: 'link' | 'file' | 'text' | 'backup',
  error: unknown,
): Promise<void> {
  const code = error instanceof MinewiseError ? (error.code as FormatErrorCode) : 'unreadable';
  const { message } = error as Error;
  await prompt(site, (t) => ({
    title: t.cannotOpen[subject],
    body: (
      <>
        {t.cause(code, message)}
        <span className="mw-note page-particulars">{t.nothingChanged}</span>
      </>
    ),
  }));
}
