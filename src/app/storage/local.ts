// localStorage holds what must be there at once: on the first draw, or before a tab can die.

export const SETTINGS = 'minewise.settings';
/** Followed by an id: a game in progress. */
export const UNFINISHED = 'minewise.unfinished.';
/** Followed by an id: a finished game on its way into the history. */
export const FINISHED = 'minewise.finished.';

/** The keys whose data could not be read. Nothing writes to them until it has been set aside. */
export const unreadable = new Set<string>();

/** What `attempt` gives, or undefined if it throws. Where storage is denied, even naming it does. */
export function tolerantly<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export const keysUnder = (prefix: string): string[] =>
  tolerantly(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];

/** The value under `key`, if there is one and `parse` accepts it. */
export function read<Json, Value>(key: string, parse: (json: Json) => Value): Value | undefined {
  const text = tolerantly(() => localStorage.getItem(key));
  if (!text) return undefined;
  const value = tolerantly(() => parse(JSON.parse(text) as Json));
  if (!value) unreadable.add(key);
  return value;
}

/** Whether the value was stored. */
export function write(key: string, value: unknown): boolean {
  if (unreadable.has(key)) return false;
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  if (!unreadable.has(key)) tolerantly(() => localStorage.removeItem(key));
}
