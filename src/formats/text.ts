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

/** Text from a file, less any byte-order mark. Every text format here starts in ASCII. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  return decodeName(bytes);
}

/** UTF-8, or the local code page in which older programs write a player's name without saying so. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(looksChinese(bytes) ? 'gbk' : 'windows-1252').decode(bytes);
  }
}

/** Common Chinese characters are two high bytes each; an accented letter mostly stands alone. */
function looksChinese(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] >= 0x80 && !(bytes[++at] >= 0x80)) return false;
  }
  return true;
}

/** Undoes percent-encoded ASCII, even when encoded again, and leaves a stray `%` as it is. */
export function decodePercents(text: string): string {
  return text.replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
