/** Text from UTF-8 or UTF-16, less any byte-order mark. Every text format here starts in ASCII. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0xff || second === 0) encoding = 'utf-16le';
  if (first === 0xfe || first === 0) encoding = 'utf-16be';
  return new TextDecoder(encoding).decode(bytes);
}
