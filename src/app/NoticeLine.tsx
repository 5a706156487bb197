import { shallowEqual, useSelector } from '@xstate/react';
import { useMinesweeper } from 'minewise/parts';
import type { ReactNode } from 'react';
import type { PageActor } from './machine/machine.ts';
import { useTexts } from './texts/index.ts';
import { translateAll } from './texts/phrase.ts';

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
  const isOutdated = useSelector(actor, (page) => page.matches({ release: 'outdated' }));
  const said = translateAll(t, warning ? [warning] : [notice?.text, notice?.more]);
  const line = (): { text: string; action?: { label: string; onClick: () => void } } => {
    if (loadFailed) {
      return {
        text: t('outdated'),
        action: { label: t('reload'), onClick: () => location.reload() },
      };
    }
    if (ownGameId) {
      const onClick = (): void =>
        actor.send({ type: 'open', request: { kind: 'resume', id: ownGameId } });
      return { text: said, action: { label: t('backToOwnGame'), onClick } };
    }
    if (said || !isOutdated) return { text: said };
    const onClick = (): void => actor.send({ type: 'release.take' });
    return { text: t('newRelease'), action: { label: t('update'), onClick } };
  };
  const { text, action } = line();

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

/** While a position is studied: the ways to change it and to send it on. */
export function StudyActions({ actor: { send } }: { readonly actor: PageActor }): ReactNode {
  const t = useTexts();
  const isStudy = useMinesweeper(({ screen }) => screen === 'study');
  if (!isStudy) return null;
  return (
    <p className="page-notice">
      <button
        type="button"
        className="page-link"
        onClick={() => send({ type: 'open', request: { kind: 'draft' } })}
      >
        {t('editPosition')}
      </button>
      {' · '}
      <button
        type="button"
        className="page-link"
        onClick={() => send({ type: 'dialog.open', name: 'share' })}
      >
        {t('sendPosition')}
      </button>
    </p>
  );
}
