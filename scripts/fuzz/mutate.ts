import type { Random } from '../../src/core/random.ts';

const EDGE_BYTES = [0, 1, 2, 0x7f, 0x80, 0xfe, 0xff, ...Buffer.from('\n\r 09-.:,#%[]()*x')];

const EDGE_VALUES = [
  ...[null, true, 0, -1, 1, 2, 0.5, 255, 256, 10_000, 2 ** 53, 1e308, '', 'd0@0', 'c0@1e999'],
  ...[[], [[]], [0, 0], {}, { toString: 0, valueOf: 0 }, JSON.parse('{"__proto__":{"win":1}}')],
];

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)];

/** One to four edits. Half of them fall in the first 64 items, where the headers are. */
export function mutateList(items: Iterable<number>, random: Random, edges = EDGE_BYTES): number[] {
  let list = [...items];
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const at = random(1 + (random(2) ? Math.min(list.length, 64) : list.length));
    const span = 1 + random(pick([1, 8, 64], random));
    const from = random(list.length + 1);
    const piece = list.slice(from, from + span);
    const replace = (count: number, inserted: number[]) =>
      list.slice(0, at).concat(inserted, list.slice(at + count));
    list = pick(
      [
        () => replace(1, [random(256)]),
        () => replace(1, [pick(edges, random)]),
        () => replace(1, [(list[at] ^ (1 << random(8))) >>> 0]),
        () => replace(0, [pick(edges, random)]),
        () => replace(span, []),
        () => replace(span, piece),
        () => replace(0, new Array(1 + random(200)).fill(piece).flat()),
        () => list.slice(0, at),
      ],
      random,
    )();
  }
  return list;
}

export const mutateBytes = (bytes: Uint8Array, random: Random) =>
  Buffer.from(mutateList(bytes, random));

export const mutateText = (text: string, random: Random) =>
  mutateBytes(Buffer.from(text), random).toString();

/** Replaces, removes or garbles one value somewhere inside a JSON value. */
export function mutateJson(value: unknown, random: Random): unknown {
  if (typeof value === 'string' && random(4)) return mutateText(value, random);
  if (typeof value === 'number' && random(2))
    return random(((2 * Math.abs(Math.round(value))) % 1e9) + 2);
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random(8) === 0) return pick(EDGE_VALUES, random);
  const chosen = pick(keys, random);
  const entries = Object.entries(value as object).flatMap(([key, inner]) => {
    if (key !== chosen) return [[key, inner]];
    return random(8) === 0 ? [] : [[key, mutateJson(inner, random)]];
  });
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}
