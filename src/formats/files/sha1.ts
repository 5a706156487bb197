/** SHA-1 as in FIPS 180-4. The platform's own, `crypto.subtle`, is missing on plain-http pages. */
export function sha1(message: Uint8Array): Uint8Array {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set(message);
  padded[message.length] = 0x80;
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, message.length * 8);

  let hash = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];
  const words = new Int32Array(80);
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e] = hash;
    for (let t = 0; t < 80; t++) {
      words[t] =
        t < 16
          ? blocks.getInt32(block + 4 * t)
          : rotate(words[t - 3] ^ words[t - 8] ^ words[t - 14] ^ words[t - 16], 1);
      const next = (rotate(a, 5) + mix(t, b, c, d) + e + words[t]) | 0;
      [a, b, c, d, e] = [next, a, rotate(b, 30), c, d];
    }
    hash = [a, b, c, d, e].map((word, index) => (hash[index] + word) | 0);
  }
  return new Uint8Array(20).map((_, index) => hash[index >> 2] >>> (24 - 8 * (index & 3)));
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** The function and the constant of round `t`. */
function mix(t: number, b: number, c: number, d: number): number {
  if (t < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (t < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (t < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}
