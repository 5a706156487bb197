import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

const UNSUITABLE =
  /emoji|symbol|D050000L|Z003|math|dingbat|CJK|IPA|unifont|thin|hairline|italic|oblique|tamil/i;

/** The machine's own fonts, for the benchmark. Training loads its own. */
export const systemFonts = (): string[] =>
  GlobalFonts.families
    .map(({ family }) => family)
    .filter((name) => !UNSUITABLE.test(name))
    .sort();

/** Loads the fonts under a folder, and gives the names of those in each of its subfolders. */
export function loadFonts(folder: string): string[][] {
  const load = (file: string): string => {
    const name = parse(file).name;
    GlobalFonts.registerFromPath(file, name);
    return name;
  };
  const fontsIn = (family: string): string[] =>
    readdirSync(family, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[ot]tf$/.test(file))
      .sort()
      .map((file) => load(join(family, file)))
      .filter((name) => !UNSUITABLE.test(name));
  return readdirSync(folder)
    .sort()
    .map((family) => fontsIn(join(folder, family)))
    .filter((names) => names.length > 0);
}
