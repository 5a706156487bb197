import { refusal } from '../errors.ts';

/** Reads big-endian numbers in order, and never past the end. */
export class ByteReader {
  private readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  skip(length: number): void {
    if (length > this.left) throw refusal('truncated', 'It is cut off before its end.');
    this.at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** A string that ends with a zero byte. */
  takeString(): Uint8Array {
    const start = this.at;
    while (this.u8() !== 0);
    return this.bytes.subarray(start, this.at - 1);
  }

  u8(): number {
    this.skip(1);
    return this.bytes[this.at - 1];
  }

  u16(): number {
    return this.u8() * 256 + this.u8();
  }

  u24(): number {
    return this.u16() * 256 + this.u8();
  }

  u32(): number {
    return this.u24() * 256 + this.u8();
  }

  s16(): number {
    return (this.u16() << 16) >> 16;
  }
}

/** Whether the bytes at `offset` spell `signature`. */
export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return [...signature].every((letter, index) => bytes[offset + index] === letter.charCodeAt(0));
}

/** The bytes of a string of hexadecimal digits. An odd last digit is a byte's high half. */
export function bytesOfHex(hex: string): Uint8Array {
  return new Uint8Array(Math.ceil(hex.length / 2)).map((_, index) =>
    parseInt(hex.slice(2 * index, 2 * index + 2).padEnd(2, '0'), 16),
  );
}
