import { GameDialog } from 'minewise';
import type { ReactNode } from 'react';
import { backup } from '../../locales/en.json?backup';
import { FileButton } from '../components/FileButton.tsx';
import { useQuery } from '../components/use-query.ts';
import { countSetAside } from '../storage/set-aside.ts';
import type { Store } from '../storage/store.ts';
import { useTexts } from '../texts/index.ts';

interface BackupDialogProps {
  readonly store: Store;
  readonly onExport: () => void;
  readonly onImport: (file: File) => void;
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

/** Export, import and delete. */
export function BackupDialog({
  store,
  onExport,
  onImport,
  onDelete,
  onClose,
}: BackupDialogProps): ReactNode {
  const t = useTexts(backup);
  const { data: setAside = 0 } = useQuery(store, countSetAside);

  return (
    <GameDialog title={t('backup')} className="page-dialog" onClose={onClose}>
      <p className="mw-note">
        {t('backupNote')} {t('safariNote')}
      </p>
      <div className="page-action">
        <p>{t('exportNote')}</p>
        <button type="button" className="mw-button" data-primary onClick={onExport}>
          {t('export')}
        </button>
      </div>
      <div className="page-action">
        <p>{t('importNote')}</p>
        <FileButton onFile={onImport}>{t('import')}</FileButton>
      </div>
      <div className="page-action">
        <p>{t('deleteNote')}</p>
        <button type="button" className="mw-button" onClick={onDelete}>
          {t('delete')}
        </button>
      </div>
      {setAside > 0 && <p className="mw-fault">{t('setAside', { items: setAside })}</p>}
    </GameDialog>
  );
}
