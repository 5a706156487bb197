// All that the page does besides resuming a game. It is fetched on first use, and fetches in turn
// what only some errands need.
import { useContext, type ComponentType, type ReactNode } from 'react';
import './errands.css';
import { LocaleContext, type Shown, type Site } from './site.ts';

export { finish, tidy } from './filing.ts';
export { sayCannotSave, sayOvertaken } from './notices.tsx';
export { markSeen } from './storage/seen.ts';

/** The props of each of the page's dialogs. */
export interface DialogProps {
  readonly site: Site;
  readonly onClose: () => void;
}

function showDialog(site: Site, Dialog: ComponentType<DialogProps>): void {
  site.show({ dialog: <Dialog site={site} onClose={() => site.show({ dialog: null })} /> });
}

export const records = async (site: Site): Promise<void> =>
  showDialog(site, (await import('./records/RecordsDialog.tsx')).RecordsDialog);

export const share = async (site: Site): Promise<void> =>
  showDialog(site, (await import('./sharing/ShareDialog.tsx')).ShareDialog);

export const open = async (site: Site): Promise<void> =>
  showDialog(site, (await import('./sharing/OpenDialog.tsx')).OpenDialog);

export const backup = async (site: Site): Promise<void> =>
  showDialog(site, (await import('./backup/BackupDialog.tsx')).BackupDialog);

export const daily = async (site: Site): Promise<void> =>
  (await import('./daily/open.ts')).openDaily(site);

/** Opens a file or text that was dropped, pasted or picked. */
export const openGiven = async (site: Site, given: File | string): Promise<void> =>
  (await import('./sharing/open-given.ts')).openGiven(site, given);

/** Opens the link in the address's fragment. */
export const openAddress = async (site: Site): Promise<void> =>
  (await import('./sharing/open-link.ts')).openAddress(site);

/** Shows the statechart beside the game. */
export async function inspect(site: Site): Promise<void> {
  const { default: InspectorView } = await import('./inspector/index.tsx');
  const onInspector = (inspect: Shown['inspect']): void => site.show({ inspect });
  const onClose = (): void => {
    const address = new URL(location.href);
    address.searchParams.delete('inspect');
    history.replaceState(null, '', address);
    site.show({ panel: null, inspect: undefined });
    site.game.current?.focus();
  };
  const Panel = (): ReactNode => (
    <InspectorView locale={useContext(LocaleContext)} {...{ onInspector, onClose }} />
  );
  site.show({ panel: <Panel /> });
}
