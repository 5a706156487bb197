/** A seed lays the mines, a hint may name one, and pasted `content` may be a mine map or a link. */
const SECRETS = new Set(['seed', 'content', 'hint', 'walkthrough']);

/**
 * A plain copy of a context or event that tells nothing of the layout. Every list becomes its length, so that mines
 * cannot slip out under a new name, and the cost does not grow with the board.
 */
export function withholdMines(value: unknown): unknown {
  if (Array.isArray(value)) return `(list of ${value.length})`;
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  // An action may hold an actor, and an error's message may quote anything.
  if ('sessionId' in value) return { id: Reflect.get(value, 'id') };
  if (value instanceof Error) return { name: value.name, code: Reflect.get(value, 'code') };
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    SECRETS.has(name) && field !== null && field !== undefined
      ? '(withheld)'
      : withholdMines(field),
  ]);
  return Object.fromEntries(fields);
}
