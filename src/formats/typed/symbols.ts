// What the symbols of a typed board can mean.

/** What a symbol can stand for in a position. 0 is an empty cell. */
export type Meaning = number | 'hidden' | 'flag' | 'unseen';

interface Entry {
  /** The likeliest first. */
  readonly usual: readonly Meaning[];
  /** Believed only where no other symbol means the same, or nothing else fits. */
  readonly rare?: Meaning;
  /** In a board to play, it is a mine. */
  readonly isMine?: boolean;
}

/** A space, or a spreadsheet's blank cell. */
export const BLANK = ' ';

const ENTRIES: readonly (readonly [RegExp, Entry])[] = [
  [/^[?#hHuUIQ❓❔■█▓▒]$|question/u, { usual: ['hidden'] }],
  [/^[Ff!P🚩⚑⚐🏴]$|flag/u, { usual: ['flag'] }],
  [/^~$/, { usual: ['unseen'] }],
  [/^[.·•⬜⬛□◻◼▫▪🟥-🟫]$|square/u, { usual: ['hidden', 0] }],
  [/^[ _\-–—oO]$/, { usual: [0], rare: 'hidden' }],
  [/^[xX×]$/, { usual: ['hidden', 'flag'] }],
  [/^[*@MmBb💣💥]$|bomb|boom/u, { usual: ['flag'], rare: 'hidden', isMine: true }],
];

const ANYTHING: Entry = { usual: ['hidden', 0, 'flag'] };

export const isNumber = (symbol: string): boolean => /^[0-8]$/.test(symbol);

export function entryOf(symbol: string): Entry {
  if (isNumber(symbol)) return { usual: [Number(symbol)] };
  return ENTRIES.find(([pattern]) => pattern.test(symbol))?.[1] ?? ANYTHING;
}

export const isKnown = (symbol: string): boolean => entryOf(symbol) !== ANYTHING;

const NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** A line's symbols. A keycap or a chat's `:one:` is its digit, and any other `:name:` is one symbol. */
export function symbolsOf(line: string): string[] {
  const plain = line.normalize('NFKC').replace(/\ufe0f|\u20e3|\u200b|\\(?=[*_#.!~-])/g, '');
  return (plain.match(/:[a-z_]{3,40}:|./gu) ?? []).map((symbol) => {
    const number = symbol.length > 2 ? NAMES.indexOf(symbol.slice(1, -1)) : -1;
    return number < 0 ? symbol : `${number}`;
  });
}
