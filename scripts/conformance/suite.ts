import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each file in suites/ exports one of these. A check fails by throwing. */
export type Suite = (folder: string) => { name: string; check: () => void | Promise<void> }[];

/** The cases of a file that holds one JSON value a line. */
export function readCases<Case>(folder: string, file: string): Case[] {
  const lines = readFileSync(join(folder, file), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}
