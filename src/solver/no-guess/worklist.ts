/** A stack of whole numbers below `bound` that holds each at most once. */
export class Worklist {
  length = 0;
  private readonly items: Int32Array;
  private readonly holds: Uint8Array;

  constructor(bound: number) {
    this.items = new Int32Array(bound);
    this.holds = new Uint8Array(bound);
  }

  push(item: number): void {
    if (this.holds[item]) return;
    this.holds[item] = 1;
    this.items[this.length++] = item;
  }

  pop(): number {
    const item = this.items[--this.length];
    this.holds[item] = 0;
    return item;
  }
}
