// The text of a link: a list of whole numbers, in letters and digits alone, because chat programs
// cut punctuation off the end of an address and read `_` as italics. Every version of the links
// keeps this frame, so that a newer link can be told from an altered one.
import { refusal } from './errors.ts';
import { decodePercents } from './text.ts';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Numbers go in base 31, lowest digit first. The alphabet's upper half says that more follows. */
const BASE = 31;

/** The length, the checksum and the masked numbers. `label` is covered by the checksum too. */
export function encodeNumbers(label: string, numbers: readonly number[]): string {
  const body = numbers.flatMap(digitsOf);
  const sum = checksum(label, body);
  const digits = [...digitsOf(body.length), ...digitsOf(sum), ...mask(body, sum, 1)];
  return digits.map((digit) => ALPHABET[digit]).join('');
}

/** The inverse of `encodeNumbers`. Whatever follows the stated length is ignored. */
export function decodeNumbers(label: string, code: string): number[] {
  const digits = Array.from(code, (character) => ALPHABET.indexOf(character));
  const { numbers, end } = readNumbers(digits, 2);
  const [length, sum] = numbers;
  if (numbers.length < 2 || end + length > digits.length) {
    throw refusal('truncated', 'The link is cut off. Copy the whole of it and try again.');
  }
  const body = mask(digits.slice(end, end + length), sum, -1);
  if (checksum(label, body) !== sum) {
    throw refusal('damaged', 'The link has been altered: its checksum does not match.');
  }
  return readNumbers(body).numbers;
}

/** The numbers of the link that follows `#label=` in a text, if there is one. */
export function findNumbers(label: string, text: string): number[] | undefined {
  const code = new RegExp(`(?:^|#)${label}=([\\dA-Za-z\\s]*)`).exec(decodePercents(text))?.[1];
  return code === undefined ? undefined : decodeNumbers(label, code.replace(/\s/g, ''));
}

function digitsOf(number: number): number[] {
  if (number < BASE) return [number];
  return [BASE + (number % BASE), ...digitsOf(Math.floor(number / BASE))];
}

function readNumbers(digits: number[], count = Infinity): { numbers: number[]; end: number } {
  const numbers: number[] = [];
  let end = 0;
  for (let start = 0; end < digits.length && numbers.length < count;) {
    if (digits[end++] >= BASE) continue;
    numbers.push(digits.slice(start, end).reduceRight((sum, digit) => sum * BASE + (digit % BASE)));
    start = end;
  }
  return { numbers, end };
}

/** 32-bit FNV-1a. */
function checksum(label: string, digits: readonly number[]): number {
  const values = [...Array.from(label, (character) => character.charCodeAt(0)), ...digits];
  return values.reduce((hash, value) => Math.imul(hash ^ value, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Shifts each digit by a linear congruential stream. It keeps the mines from the eye, no more. */
function mask(digits: readonly number[], key: number, direction: 1 | -1): number[] {
  const size = ALPHABET.length;
  let state = key;
  return digits.map((digit) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (digit + size + direction * ((state >>> 16) % size)) % size;
  });
}
