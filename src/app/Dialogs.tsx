import { useSelector } from '@xstate/react';
import type { Position } from 'minewise/core';
import { useCallback, type ReactNode } from 'react';
import { lazy } from '../ui/kit/lazy.tsx';
import { Prompt } from './components/Prompt.tsx';
import type { Dialog, OpenRequest } from './machine/context.ts';
import type { PageActor } from './machine/machine.ts';
import type { PageServices } from './machine/services.ts';
import { useTexts } from './texts/index.ts';
import { translate, translateAll } from './texts/phrase.ts';

const RecordsDialog = lazy(async () => (await import('./records/RecordsDialog.tsx')).RecordsDialog);
const CalendarDialog = lazy(
  async () => (await import('./daily/CalendarDialog.tsx')).CalendarDialog,
);
const EditorDialog = lazy(async () => (await import('./editor/EditorDialog.tsx')).EditorDialog);
const ShareDialog = lazy(async () => (await import('./sharing/ShareDialog.tsx')).ShareDialog);
const OpenDialog = lazy(async () => (await import('./sharing/OpenDialog.tsx')).OpenDialog);
const BackupDialog = lazy(async () => (await import('./backup/BackupDialog.tsx')).BackupDialog);

interface DialogsProps {
  readonly actor: PageActor;
  readonly services: PageServices;
}

/** Draws the dialog that the page machine names, if any. */
export function Dialogs(props: DialogsProps): ReactNode {
  const dialog = useSelector(props.actor, ({ context }) => context.dialog);
  return dialog && <PageDialog key={dialog.name} dialog={dialog} {...props} />;
}

function PageDialog({ dialog, actor, services }: DialogsProps & { dialog: Dialog }): ReactNode {
  const t = useTexts();
  const { store } = services;
  const { send } = actor;
  const isSaved = useSelector(actor, ({ context }) => context.isSaved);
  const detailed = useSelector(actor, ({ context }) => context.settings.detailedFigures === true);
  const skin = useSelector(actor, ({ context }) => context.settings.skin);
  const draft = useSelector(actor, ({ context }) => context.draft);
  const canUndo = useSelector(actor, ({ context }) => Boolean(context.undoDrafts?.length));
  // If the worker cannot be loaded, the game says what is wrong once the position is open.
  const findFault = useCallback(
    (position: Position) => services.run('findFault', position).catch(() => undefined),
    [services],
  );
  const game = 'game' in dialog ? dialog.game : null;
  const open = (request: OpenRequest): void => send({ type: 'open', request });
  const onClose = (): void => send({ type: 'dialog.close' });
  const onClick = (): void => send({ type: 'dialog.confirm' });
  const reload = { label: t('reload'), onClick: () => location.reload() };
  const failed = (
    <Prompt title={t('notLoaded')} confirm={reload} onClose={onClose}>
      {t('outdated')}
    </Prompt>
  );

  switch (dialog.name) {
    case 'records':
      return (
        <RecordsDialog
          failed={failed}
          {...{ store, game, detailed, onClose }}
          onResume={(id) => open({ kind: 'resume', id })}
          onReview={(id) => open({ kind: 'review', id })}
          onDiscard={(game) => send({ type: 'game.discard', game })}
          onBackup={() => send({ type: 'dialog.open', name: 'backup' })}
        />
      );
    case 'calendar':
      return (
        <CalendarDialog
          failed={failed}
          {...{ store, onClose }}
          onPlay={(date) => open({ kind: 'daily', date })}
        />
      );
    case 'share':
      return (
        <ShareDialog
          failed={failed}
          {...{ store, game, skin, onClose }}
          onReveal={() => send({ type: 'game.revealMines' })}
        />
      );
    case 'open':
      return (
        <OpenDialog
          failed={failed}
          onClose={onClose}
          onOpen={(content) => open({ kind: 'input', content })}
        />
      );
    case 'position':
      return (
        <EditorDialog
          key={dialog.turn}
          failed={failed}
          {...{ draft, skin, onClose }}
          findFault={findFault}
          onChange={(draft) => send({ type: 'draft.change', draft })}
          onUndo={canUndo ? () => send({ type: 'draft.undo' }) : undefined}
          onRedo={() => send({ type: 'draft.redo' })}
          onOpen={(content) => open({ kind: 'input', content })}
          onRead={(file, grid) => open({ kind: 'picture', file, grid })}
          onStudy={(position, answer) => open({ kind: 'position', position, asked: { answer } })}
        />
      );
    case 'reading':
      return (
        <Prompt title={t('reading')} closeLabel={t('cancel')} onClose={onClose}>
          <progress aria-label={t('reading')} />
        </Prompt>
      );
    case 'backup':
      return (
        <BackupDialog
          failed={failed}
          {...{ store, onClose }}
          onExport={() => send({ type: 'backup.export' })}
          onImport={(file) => open({ kind: 'backup', file })}
          onDelete={() => send({ type: 'backup.delete' })}
        />
      );
    case 'confirmLeave':
      return (
        <Prompt
          title={t('leaveTitle')}
          closeLabel={t('leaveNo')}
          onClose={onClose}
          confirm={{
            label: isSaved ? t('leaveYes') : t('leaveUnsavedYes'),
            isDestructive: !isSaved,
            onClick,
          }}
        >
          {isSaved ? t('leaveBody') : t('leaveUnsavedBody')}
        </Prompt>
      );
    case 'confirmDelete':
      return (
        <Prompt
          title={t('deleteTitle')}
          closeLabel={t('deleteNo')}
          onClose={onClose}
          confirm={{ label: t('deleteYes'), isDestructive: true, onClick }}
        >
          {t('deleteBody')}
        </Prompt>
      );
    case 'importing':
      return (
        <Prompt title={t('importing')} closeLabel={t('cancel')} onClose={onClose}>
          <progress value={dialog.progress} aria-label={t('importing')} />
        </Prompt>
      );
    case 'message':
      return (
        <Prompt title={translate(t, dialog.title)} onClose={onClose}>
          {translateAll(t, dialog.body)}
          {dialog.detail.length > 0 && (
            <span className="mw-note page-detail">{translateAll(t, dialog.detail)}</span>
          )}
        </Prompt>
      );
  }
}
