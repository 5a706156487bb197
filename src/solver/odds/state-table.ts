/**
 * Numbers the distinct states of one layer, in a hash table with linear probing. A state is three
 * words. The storage is reused from layer to layer, since most layers hold only a few states.
 */
export class StateTable {
  count = 0;
  private states = new Int32Array(192);
  private previous = new Int32Array(192);
  /** A state's number plus one, or 0 for none. */
  private buckets = new Int32Array(128);
  private mask = 0;

  /** Begins with the one state in which no clue is open. */
  start(): void {
    this.nextLayer(1);
    this.add(0, 0, 0);
  }

  /** Empties the table for up to `capacity` states, and returns those that it held. */
  nextLayer(capacity: number): Int32Array {
    const held = this.states;
    this.states =
      this.previous.length < capacity * 3 ? new Int32Array(capacity * 6) : this.previous;
    this.previous = held;
    const size = 2 << (31 - Math.clz32(capacity | 1));
    if (this.buckets.length < size) this.buckets = new Int32Array(size);
    for (let bucket = 0; bucket < size; bucket++) this.buckets[bucket] = 0;
    this.mask = size - 1;
    this.count = 0;
    return held;
  }

  /** The state's number, which is new if the state is. */
  add(a: number, b: number, c: number): number {
    const { states, buckets, mask } = this;
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x27d4eb2f), 0x85ebca6b), 0x9e3779b1);
    let bucket = (hash ^ (hash >>> 15)) & mask;
    for (; buckets[bucket] !== 0; bucket = (bucket + 1) & mask) {
      const at = (buckets[bucket] - 1) * 3;
      if (states[at] === a && states[at + 1] === b && states[at + 2] === c) {
        return buckets[bucket] - 1;
      }
    }
    const at = this.count * 3;
    states[at] = a;
    states[at + 1] = b;
    states[at + 2] = c;
    buckets[bucket] = ++this.count;
    return this.count - 1;
  }
}
