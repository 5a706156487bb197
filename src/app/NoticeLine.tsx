import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { PageActor } from './machine/machine.ts';
import { useTexts } from './texts/index.ts';
import { translate } from './texts/phrase.ts';

/** The page's one line under the game's message, with a button where there is something to do. */
export function NoticeLine({ actor }: { readonly actor: PageActor }): ReactNode {
  const t = useTexts();
  const { notice, warning, loadFailed, ownGameId } = useSelector(
    actor,
    ({ context: { notice, warning, loadFailed, ownGameId } }) => ({
      notice: notice?.resultOf ? undefined : notice,
      warning,
      loadFailed,
      ownGameId,
    }),
    shallowEqual,
  );
  const said = warning ?? notice?.text;
  const text = loadFailed ? t('outdated') : said && translate(t, said);
  const action = loadFailed
    ? { label: t('reload'), onClick: () => location.reload() }
    : ownGameId && {
        label: t('backToOwnGame'),
        onClick: () => actor.send({ type: 'open', request: { kind: 'resume', id: ownGameId } }),
      };

  return (
    <div aria-live="polite" data-part="notice">
      {(text || action) && (
        <p
          key={`${text} ${action && action.label}`}
          className="page-notice"
          data-tone={loadFailed || warning ? 'bad' : notice?.tone}
        >
          {text}
          {text && action && ' '}
          {action && (
            <button type="button" className="page-link" onClick={action.onClick}>
              {action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
