import { GameDialog } from 'minewise';
import { useEffect, useState, type ReactNode } from 'react';
import { dateOf } from '../daily/calendar.ts';
import type { DialogProps } from '../errands.tsx';
import { storageFault } from '../notices.tsx';
import { prompt } from '../Prompt.tsx';
import { download } from '../sharing/download.ts';
import { FileButton } from '../sharing/FileButton.tsx';
import { countSetAside } from '../storage/set-aside.ts';
import { useTexts } from '../texts/index.ts';
import { importBackup } from './import.tsx';
import { deleteAll, exportAll } from './transfer.ts';

/** Export, import and delete. */
export function BackupDialog({ site, onClose }: DialogProps): ReactNode {
  const t = useTexts();
  const [setAside, showSetAside] = useState(0);
  useEffect(() => void countSetAside().then(showSetAside, () => undefined), []);

  const explain = (error: unknown): unknown =>
    prompt(site, (t) => ({ title: t.backup, body: storageFault(error)(t) }));

  const save = async (): Promise<void> => {
    const game = site.game.current?.getGame();
    if (game) site.keeper.checkpoint(game);
    download(`minewise-${dateOf(new Date())}.json`, await exportAll(), 'application/json');
  };

  const erase = async (): Promise<void> => {
    const agreed = await prompt(site, (t) => ({
      title: t.deleteTitle,
      body: t.deleteBody,
      yes: t.deleteYes,
      no: t.deleteNo,
      destructive: true,
    }));
    if (!agreed) return;
    await deleteAll(site.game.current?.getGame()?.id);
    await prompt(site, (t) => ({ title: t.backup, body: t.deleted }));
  };

  return (
    <GameDialog title={t.backup} className="page-dialog" onClose={onClose}>
      <p className="mw-note">{t.backupNote}</p>
      <div className="page-action">
        <p>{t.exportNote}</p>
        <button
          type="button"
          className="mw-button"
          data-primary
          onClick={() => void save().catch(explain)}
        >
          {t.export}
        </button>
      </div>
      <div className="page-action">
        <p>{t.importNote}</p>
        <FileButton onFile={(file) => void importBackup(site, file)}>{t.import}</FileButton>
      </div>
      <div className="page-action">
        <p>{t.deleteNote}</p>
        <button type="button" className="mw-button" onClick={() => void erase().catch(explain)}>
          {t.delete}
        </button>
      </div>
      {setAside > 0 && <p className="mw-fault">{t.setAside(setAside)}</p>}
    </GameDialog>
  );
}
