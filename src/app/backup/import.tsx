import { checkSettings, GameDialog } from 'minewise';
import { MinewiseError } from 'minewise/core';
import { MAX_BACKUP_BYTES, parseBackup, type ParsedBackup } from 'minewise/formats';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { storageFault } from '../notices.tsx';
import { prompt } from '../Prompt.tsx';
import { explainRefusal } from '../sharing/refusal.tsx';
import type { Site } from '../site.ts';
import { tolerantly } from '../storage/local.ts';
import { setAside } from '../storage/set-aside.ts';
import { readSettings, writeSettings } from '../storage/settings.ts';
import { useTexts } from '../texts/index.ts';
import { merge } from './transfer.ts';

function Importing({ site, share }: { site: Site; share?: number }): ReactNode {
  const t = useTexts();
  const onClose = (): void => site.show({ dialog: null });
  return (
    <GameDialog title={t.importing} className="page-prompt" onClose={onClose}>
      <progress value={share} aria-label={t.importing} />
    </GameDialog>
  );
}

/** Reads a backup file, merges it with what is stored, and reports the outcome. */
export async function importBackup(site: Site, file: Blob): Promise<void> {
  const showProgress = (share?: number): void =>
    site.show({ dialog: <Importing {...{ site, share }} /> });
  let backup: ParsedBackup;
  try {
    if (file.size > MAX_BACKUP_BYTES) {
      throw new MinewiseError('too-large', 'The file is over 256 MB, the limit for a backup.');
    }
    flushSync(showProgress);
    backup = parseBackup(await file.arrayBuffer());
  } catch (error) {
    return explainRefusal(site, 'backup', error);
  }

  try {
    const { added, known, unreadable } = await merge(backup, showProgress);
    const refused = Number(!(await mergeSettings(site, backup.settings ?? {})));
    await prompt(site, (t) => ({
      title: t.imported,
      body: t.importCounts(added, known, unreadable + refused),
    }));
  } catch (error) {
    await prompt(site, (t) => ({ title: t.importStopped, body: storageFault(error)(t) }));
  }
}

/** Takes each setting that the player has not chosen here. Gives whether the game accepted them. */
async function mergeSettings(site: Site, data: unknown): Promise<boolean> {
  const given = tolerantly(() => checkSettings(data));
  if (!given) {
    await setAside([{ key: 'backup', data }]);
    return false;
  }
  const chosen = Object.entries(readSettings()).filter(([, value]) => value !== undefined);
  const settings = { ...given, ...Object.fromEntries(chosen) };
  site.show({ settings });
  return writeSettings(settings);
}
