// The settings are in the database, and cached in localStorage for the first draw and for other tabs.
import { checkSettings, type Settings } from 'minewise';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';
import { tryOrUndefined } from './web-storage.ts';

export const SETTINGS_KEY = 'minewise.settings';

interface Cache {
  readonly settings: Settings;
  /** Absent if version 1.0 wrote them. It knows only localStorage, so they are then the latest. */
  readonly savedAt?: number;
}

function readCache(store: Store): Cache | undefined {
  return tryOrUndefined(() => {
    const data = JSON.parse(store.local.get(SETTINGS_KEY) ?? '') as Cache & { version: unknown };
    return data.version === 1
      ? { settings: checkSettings(data), savedAt: data.savedAt }
      : undefined;
  });
}

export const cachedSettings = (store: Store): Settings => readCache(store)?.settings ?? {};

/** The cache's text, if it cannot be read. It is not overwritten until it has been set aside. */
export function unreadableSettings(store: Store): { key: string; data: string }[] {
  const data = store.local.get(SETTINGS_KEY);
  return data === undefined || readCache(store) ? [] : [{ key: SETTINGS_KEY, data }];
}

/** Writes the cache at once, and then the database. */
export async function saveSettings(
  store: Store,
  settings: Settings,
  savedAt = Date.now(),
): Promise<void> {
  if (unreadableSettings(store).length === 0) {
    store.local.set(SETTINGS_KEY, { version: 1, savedAt, ...settings });
  }
  await (await store.database()).put('preferences', { savedAt, settings }, 'settings');
}

/** Brings the database and the cache into agreement, and gives the settings. */
export async function loadSettings(store: Store): Promise<Settings> {
  const unreadable = unreadableSettings(store);
  await setAside(store, unreadable);
  if (unreadable.length > 0) store.local.remove(SETTINGS_KEY);

  const row = await (await store.database()).get('preferences', 'settings');
  const stored = row && tryOrUndefined(() => ({ ...row, settings: checkSettings(row.settings) }));
  if (row && !stored) await setAside(store, [{ key: 'settings', data: row }]);
  const cached = readCache(store);
  const isCacheLater = cached && (cached.savedAt ?? Infinity) >= (stored?.savedAt ?? 0);
  const latest = isCacheLater ? cached : stored;
  if (latest && (!cached || !stored || cached.savedAt !== stored.savedAt)) {
    await saveSettings(store, latest.settings, latest.savedAt);
  }
  return latest?.settings ?? {};
}
