import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { quote } from '../core/errors.ts';
import { refusal } from './errors.ts';

/** The bytes of a buffer, of a view of one or of a string, whichever window made it. */
export function toBytes(file: unknown): Uint8Array {
  if (typeof file === 'string') return new TextEncoder().encode(file);
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]') {
    return new Uint8Array(file as ArrayBuffer);
  }
  throw refusal('unknown-format', `A file must be bytes or text, not ${quote(file)}.`);
}

/** Decodes a file that starts with these bytes: as its byte-order mark says, or else as UTF-8. */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** Undoes percent-encoded ASCII, even when encoded again, and leaves a stray `%` as it is. */
export function decodePercents(text: string): string {
  return text.replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
