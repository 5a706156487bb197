import type { Site } from './site.ts';
import { FINISHED, keysUnder, SETTINGS, unreadable } from './storage/local.ts';
import { readSettings } from './storage/settings.ts';

/** Sees to the data that an earlier visit left unfiled, or that could not be read. */
export function tidyStorage(site: Site): void {
  if (unreadable.size + keysUnder(FINISHED).length > 0) site.run((errands) => errands.tidy(site));
}

/** Follows what happens around the game: the address, files, other tabs. Returns how to stop. */
export function listen(site: Site): () => void {
  const stop = new AbortController();
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, listener, { signal: stop.signal });

  const checkpoint = (): void => {
    const game = site.game.current?.getGame();
    if (game) site.keeper.checkpoint(game);
  };
  on('pagehide', checkpoint);
  // Phones end a hidden tab without a `pagehide`.
  on('visibilitychange' as 'pagehide', () => document.hidden && checkpoint());

  on('storage', (event) => {
    site.keeper.follow(event);
    if (event.key === SETTINGS) site.show({ settings: readSettings() });
  });

  const receive = (event: Event, data: DataTransfer | null): void => {
    const given = data?.files[0] ?? data?.getData('text');
    if (!given || (typeof given === 'string' && event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    site.run((errands) => errands.openGiven(site, given));
  };
  on('dragover', (event) => event.preventDefault());
  on('drop', (event) => receive(event, event.dataTransfer));
  // On Linux the middle button, which chords, also pastes whatever text was last selected.
  let isMiddle = false;
  on('pointerdown', ({ button }) => (isMiddle = button === 1));
  on('keydown', () => (isMiddle = false));
  on('paste', (event) => isMiddle || receive(event, event.clipboardData));

  const followLink = (): void => {
    if (location.hash) site.run((errands) => errands.openAddress(site));
  };
  on('hashchange', followLink);
  followLink();

  return () => stop.abort();
}
