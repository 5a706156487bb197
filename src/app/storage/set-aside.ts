import { database } from './database.ts';
import { unreadable } from './local.ts';

/** Adds data to what is set aside, unless the same is there already. Counts what was added. */
export async function setAside(items: readonly unknown[]): Promise<number> {
  const tx = (await database()).transaction('setAside', 'readwrite');
  const fresh = new Map(items.map((item) => [JSON.stringify(item), item]));
  for (const known of await tx.store.getAll()) fresh.delete(JSON.stringify(known));
  await Promise.all([...[...fresh.values()].map((item) => tx.store.add(item)), tx.done]);
  return fresh.size;
}

/** The text under each key of localStorage that could not be read. */
export const unreadableItems = (): { key: string; data: string | null }[] =>
  [...unreadable].map((key) => ({ key, data: localStorage.getItem(key) }));

/** Frees the unreadable keys of localStorage, each only once its text is safe elsewhere. */
export async function setAsideUnreadable(): Promise<void> {
  const items = unreadableItems();
  await setAside(items.filter(({ data }) => data !== null));
  for (const { key, data } of items) {
    if (localStorage.getItem(key) === data) localStorage.removeItem(key);
    unreadable.delete(key);
  }
}

export const countSetAside = async (): Promise<number> => (await database()).count('setAside');
