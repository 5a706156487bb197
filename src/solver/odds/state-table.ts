/** Numbers the distinct states of one layer, in a hash table with linear probing. */
export class StateTable {
  /** Three words to a state, in the order of their numbers. */
  readonly words: number[] = [];
  /** Where a state's words begin. Unused buckets are holes. */
  private readonly buckets: (number | undefined)[];

  constructor(capacity: number) {
    this.buckets = new Array<number>(2 << (31 - Math.clz32(capacity | 1)));
  }

  /** The state's number, which is new if the state is. */
  add(a: number, b: number, c: number): number {
    const { words, buckets } = this;
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x27d4eb2f), 0x85ebca6b), 0x9e3779b1);
    for (let probe = hash ^ (hash >>> 15); ; probe++) {
      const bucket = probe & (buckets.length - 1);
      const at = (buckets[bucket] ??= words.push(a, b, c) - 3);
      if (words[at] === a && words[at + 1] === b && words[at + 2] === c) return at / 3;
    }
  }
}
